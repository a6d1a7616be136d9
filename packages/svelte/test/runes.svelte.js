// Runes for test files, which Svelte does not compile.
import { useWebMCP } from '@webmcp/svelte'

export function state(initial) {
  const proxy = $state(initial)
  return proxy
}

export const inEffectRoot = (use) => $effect.root(() => void use())

export class Cart {
  count = $state(0)
  tool = useWebMCP(() => ({
    name: 'add',
    description: `Adds to the ${this.count} in the cart.`,
    execute: () => ++this.count,
  }))
}
