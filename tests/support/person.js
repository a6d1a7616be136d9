import { isNative } from './host.js'

/** A real click, which a form that waits needs. jsdom has none, so any click counts there. */
export async function press(button) {
  if (!isNative) return button.click()
  // In jsdom, this module throws as it loads.
  const { userEvent } = await import('vitest/browser')
  await userEvent.click(button)
}

/** Replaces the text of a field, as the person would. */
export async function retype(field, text) {
  if (isNative) return (await import('vitest/browser')).userEvent.fill(field, text)
  field.value = text
  field.dispatchEvent(new Event('input', { bubbles: true }))
}
