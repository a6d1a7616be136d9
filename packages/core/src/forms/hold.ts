// Chromium 150 cancels a call when its form loses a field or leaves the page, although the action
// ran. While an answer is pending, these changes are therefore imitated, and made real afterwards.

type Undo = () => void

/** The attributes that take a field out of the tool's schema, with their properties. */
const LOCKS = { disabled: 'disabled', readonly: 'readOnly' } as const

/** Shadows a member of one node, and leaves its prototype alone. */
function override(node: Node, key: string, descriptor: PropertyDescriptor): Undo {
  const own = Object.getOwnPropertyDescriptor(node, key)
  Object.defineProperty(node, key, { ...descriptor, configurable: true })
  return () => (own ? Object.defineProperty(node, key, own) : Reflect.deleteProperty(node, key))
}

/** Makes a field inert in place of locking it, and follows the app's later wishes for the lock. */
function holdLock(field: HTMLElement, attribute: keyof typeof LOCKS): Undo {
  const { inert, removeAttribute } = field
  let isWanted = true
  const want = (isLocked: unknown) => {
    isWanted = !!isLocked
    field.inert = inert || isWanted
  }

  field.removeAttribute(attribute)
  field.inert = true
  const overrides = [
    override(field, LOCKS[attribute], { get: () => isWanted, set: want }),
    override(field, 'removeAttribute', {
      value: (name: string) =>
        name.toLowerCase() === attribute ? want(false) : removeAttribute.call(field, name),
    }),
  ]

  return () => {
    overrides.forEach((undo) => undo())
    field.inert = inert
    if (isWanted) field.setAttribute(attribute, '')
  }
}

/** Hides `element` in place of removing it. Frameworks use `remove` and `removeChild`. */
function holdRemoval(element: HTMLElement, parent: Node): Undo {
  const { removeChild } = parent
  let style: string | undefined
  const hide = () => {
    style ??= element.style.cssText
    element.style.setProperty('display', 'none', 'important')
    return element
  }

  const overrides = [
    override(element, 'remove', { value: hide }),
    override(parent, 'removeChild', {
      value: (child: Node) => (child === element ? hide() : removeChild.call(parent, child)),
    }),
  ]

  return () => {
    overrides.forEach((undo) => undo())
    if (style === undefined) return
    if (element.parentNode === parent) element.remove()
    element.style.cssText = style
  }
}

/** Forms may share ancestors, so all holds end together, newest first. */
const undos: Undo[] = []
let heldForms = 0

/** Keeps the tool of `form` as the browser knows it. Returns the function that lets go. */
export function holdForm(form: HTMLFormElement): Undo {
  heldForms++
  let element: HTMLElement | null = form
  while (element?.parentNode) {
    undos.push(holdRemoval(element, element.parentNode))
    element = element.parentElement
  }

  // The browser looks at a changed form in a later task, so this microtask is in time.
  const observer = new MutationObserver((records) => {
    for (const { target, attributeName, oldValue } of records) {
      const field = target as HTMLElement
      const attribute = attributeName as keyof typeof LOCKS
      const isField = field.matches('input:not([type=submit]), select, textarea, fieldset')
      if (isField && oldValue === null && field.hasAttribute(attribute)) {
        undos.push(holdLock(field, attribute))
      }
    }
  })
  observer.observe(form, {
    subtree: true,
    attributeFilter: Object.keys(LOCKS),
    attributeOldValue: true,
  })

  return () => {
    observer.disconnect()
    if (!--heldForms) while (undos.length) undos.pop()!()
  }
}
