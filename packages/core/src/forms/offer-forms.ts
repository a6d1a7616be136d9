// Makes a tool of each form that has the browser's own attributes: `toolname` and `tooldescription`.
import { isRendered } from '../dom/visibility.js'
import { findHost } from '../host/host.js'
import { followPageLoads } from '../loads/follow-page-loads.js'
import { wrapFetchIfAgent } from '../requests/wrap-fetch.js'
import { membersOf } from './dom.js'
import { InnerForm } from './store.js'
import { descriptionOf, giveNameBack, MARKED_FORMS, nameOf, takeName } from './toolname.js'
import type { AnyFormOptions, OfferFormsOptions } from './types.js'

const ATTRIBUTES = ['toolname', 'tooldescription', 'toolautosubmit']

const SHARED_NAME = 'several forms on the page have its name, so it is not clear which is meant.'

class MarkedForm extends InnerForm {
  override takeNameFromBrowser(): void {
    takeName(this.attached!)
  }
}

/** The options of each call of `offerForms` that has not been stopped. The newest ones apply. */
const callers: { options: OfferFormsOptions }[] = []
const tools = new Map<HTMLFormElement, MarkedForm>()
let observer: MutationObserver | undefined

function optionsOf(form: HTMLFormElement): AnyFormOptions {
  const { getAttribute } = membersOf(form)
  const name = nameOf(form)
  return {
    ...callers.at(-1)!.options,
    name,
    description: descriptionOf(form),
    // Vue writes `false` as text.
    autoSubmit: (getAttribute('toolautosubmit') ?? 'false') !== 'false',
    // As with a form in each row of a table: the first would act on a record that nobody chose.
    get unavailable() {
      const isNamesake = (other: HTMLFormElement) => other !== form && nameOf(other) === name
      return [...tools.keys()].filter(isNamesake).some(isRendered) && SHARED_NAME
    },
  }
}

/** `changed` are the forms whose attributes have changed. Without it, any may have. */
function sync(changed?: Set<Node>) {
  const marked = callers.length ? document.querySelectorAll<HTMLFormElement>(MARKED_FORMS) : []
  const forms = new Set([...marked].filter(nameOf))
  for (const [form, tool] of tools) {
    if (forms.has(form)) continue
    tools.delete(form)
    tool.stop()
    if (!callers.length || !membersOf(form).hasAttribute('toolname')) giveNameBack(form)
  }
  for (const form of forms) {
    const known = tools.get(form)
    if (known && changed && !changed.has(form)) continue
    const tool = known ?? new MarkedForm(optionsOf(form), undefined, undefined)
    tools.set(form, tool)
    tool.attach(form)
    tool.start()
    if (findHost(document)) tool.takeNameFromBrowser()
    if (known) tool.update(optionsOf(form))
  }
}

/**
 * Offers each `form[toolname]` as it is, now and later. An agent fills the form and presses its
 * button, and the page's own code does the rest. Returns the function that stops.
 * @example offerForms()
 */
export function offerForms(options: OfferFormsOptions = {}): () => void {
  if (!globalThis.document) return () => {}
  const caller = { options }
  callers.push(caller)
  const stopFollowingLoads = followPageLoads(options)
  // Before a library can keep the browser's own `fetch`, whose requests no call would see.
  wrapFetchIfAgent()
  observer ??= new MutationObserver((records) => {
    const changed = records.filter(({ type }) => type === 'attributes').map(({ target }) => target)
    sync(new Set(changed))
  })
  observer.observe(document, { subtree: true, childList: true, attributeFilter: ATTRIBUTES })
  sync()

  return () => {
    if (!callers.includes(caller)) return
    stopFollowingLoads()
    callers.splice(callers.indexOf(caller), 1)
    if (!callers.length) observer!.disconnect()
    sync()
  }
}
