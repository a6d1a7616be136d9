/**
 * React hears a checkbox or radio change only through `click`, and the browser's fill fires none.
 * This supplies it. Returns the function that stops.
 */
export function relayCheckables(form: HTMLFormElement): () => void {
  /** The field that a person is clicking. React has heard that click, and must not get a second. */
  let clicked: EventTarget | null = null

  const onClick = ({ target }: Event) => {
    clicked = target
    // Its `input` event comes in the same task, or never: the click may change nothing.
    setTimeout(() => (clicked = null))
  }

  const onInput = ({ target, isTrusted }: Event) => {
    const field = target as HTMLInputElement
    const isCheckable = field.form === form && (field.type === 'checkbox' || field.type === 'radio')
    // React shadows `checked` on the fields that it renders. Other pages need no click.
    if (isTrusted && isCheckable && field !== clicked && Object.hasOwn(field, 'checked')) {
      field.dispatchEvent(new Event('click', { bubbles: true }))
    }
    clicked = null
  }

  // A field may lie outside its form.
  const root = Node.prototype.getRootNode.call(form)
  root.addEventListener('click', onClick, true)
  root.addEventListener('input', onInput, true)
  return () => {
    root.removeEventListener('click', onClick, true)
    root.removeEventListener('input', onInput, true)
  }
}
