// The manual's recipes for confirming with the app's own dialog, in Vue and Svelte.
import { agent, textOf, useAgent } from '#support/host.js'
import { describe, expect, test, vi } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import { h, ref } from 'vue'
import svelteManual from '../../../docs/svelte.md?raw'
import vueManual from '../../../docs/vue.md?raw'
import { render } from '../../../packages/svelte/test/app.js'
import svelteRecipe from '../../../packages/svelte/test/Confirmed.svelte?raw'
import Deletion from '../../../packages/svelte/test/Deletion.svelte'
import { BASE, mount, withTool } from '../../../packages/vue/test/app.js'
import Confirmed from '../../../packages/vue/test/Confirmed.vue'
import vueRecipe from '../../../packages/vue/test/Confirmed.vue?raw'

useAgent()

function inVue(options) {
  const isShown = ref(true)
  const Tool = withTool(options)
  mount(() => h(Confirmed, { message: 'Delete it?' }, () => isShown.value && h(Tool)))
  return { leave: () => (isShown.value = false) }
}

const inSvelte = (options) => render(Deletion, { options })
const question = () => document.querySelector('dialog[open] p')?.textContent
const press = (name) => page.getByRole('button', { name }).click()

describe.each([
  ['Vue', inVue, vueManual, vueRecipe],
  ['Svelte', inSvelte, svelteManual, svelteRecipe],
])('%s', (_, show, manual, recipe) => {
  test('only a yes runs the tool, and the question leaves with it', async () => {
    const execute = vi.fn(() => 'deleted')
    const { leave } = show({ ...BASE, execute })
    for (const [reply, expected] of [
      [() => press('No'), 'declined'],
      [() => press('Yes'), 'deleted'],
      [() => userEvent.keyboard('{Escape}'), 'declined'],
      [leave, 'did not run'],
    ]) {
      const answer = agent.callTool('tool')
      await expect.poll(question).toBe('Delete it?')
      await reply()
      expect(textOf(await answer)).toContain(expected)
      expect(question()).toBeUndefined()
    }
    expect(execute).toHaveBeenCalledOnce()
  })

  test('the manual shows this code', () => {
    expect(manual).toContain(recipe)
  })
})
