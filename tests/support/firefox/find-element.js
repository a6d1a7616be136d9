// Runs in the page. Vitest sends an element to the provider as a selector that only Vitest can read.
import { page } from 'vitest/browser'

const Locator = page.getByRole('none').constructor

globalThis.findTestElement = (selector) =>
  // A locator looks only below the root element.
  selector.startsWith('html') ? document.querySelector(selector) : new Locator(selector).query()
