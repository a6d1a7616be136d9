// Apart from ./dom.ts, since every visitor downloads this file and needs none of that one.

/**
 * A view of `form` in which a field named `elements`, `reset` or `matches` hides no member. Read
 * and call through it, and pass on the form itself.
 */
export function membersOf(form: HTMLFormElement): HTMLFormElement {
  return new Proxy({} as HTMLFormElement, {
    get(_, key) {
      const member: unknown = Reflect.get(Object.getPrototypeOf(form), key, form)
      return typeof member === 'function' ? member.bind(form) : member
    },
  })
}
