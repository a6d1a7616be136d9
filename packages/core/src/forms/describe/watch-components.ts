// A web component draws its field in a shadow root, which the page's observer cannot see into. It may
// do so long after it has entered the form, once its code has loaded.
import { elementsIn } from '../controls/flat-tree.js'
import { membersOf, windowOf } from '../dom.js'

export interface ComponentWatch {
  /** Call it after each change, to take in the components that have come. */
  look(): void
  stop(): void
}

export function watchComponents(
  form: HTMLFormElement,
  attributeFilter: string[],
  onChange: () => void,
): ComponentWatch {
  const { MutationObserver, customElements } = windowOf(form)
  const observer = new MutationObserver(onChange)
  const awaited = new Set<string>()

  function visit(element: Element) {
    const { localName, shadowRoot } = element
    if (shadowRoot)
      observer.observe(shadowRoot, { subtree: true, childList: true, attributeFilter })
    else if (localName.includes('-') && !awaited.has(localName) && !element.matches(':defined')) {
      awaited.add(localName)
      void customElements.whenDefined(localName).then(onChange)
    }
    elementsIn(element).forEach(visit)
  }

  return {
    look: () => elementsIn(membersOf(form)).forEach(visit),
    stop: () => observer.disconnect(),
  }
}
