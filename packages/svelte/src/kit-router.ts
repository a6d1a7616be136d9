// SvelteKit's router cancels the submit of each form whose method is GET, which is the default, and
// navigates instead. A cancelled submit runs no `execute`, so the person's work would be lost.

/** The router leaves a form with this attribute alone. */
const ATTRIBUTE = 'data-sveltekit-reload'

/** Keeps the router from the form's submits while `isOurs()`. Returns the function that stops. */
export function keepFromRouter(form: HTMLFormElement, isOurs: () => boolean): () => void {
  function onSubmit() {
    if (!isOurs() || form.hasAttribute(ATTRIBUTE)) return
    form.setAttribute(ATTRIBUTE, '')
    // Links in the form inherit the attribute, so it stays only for this event.
    setTimeout(() => form.removeAttribute(ATTRIBUTE))
  }
  form.addEventListener('submit', onSubmit)
  return () => form.removeEventListener('submit', onSubmit)
}
