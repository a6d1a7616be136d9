/**
 * React hears a checkbox or radio change only through `click`, and an agent's fill fires none. This
 * supplies it. Returns the function that stops.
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
    if (isTrusted && field !== clicked && (field.type === 'checkbox' || field.type === 'radio')) {
      field.dispatchEvent(new Event('click', { bubbles: true }))
    }
    clicked = null
  }

  form.addEventListener('click', onClick, true)
  form.addEventListener('input', onInput, true)
  return () => {
    form.removeEventListener('click', onClick, true)
    form.removeEventListener('input', onInput, true)
  }
}
