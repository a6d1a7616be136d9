import { mount, unmount } from 'svelte'
import { onTestFinished } from 'vitest'
import Bits from './Bits.svelte'

function mountBits(target) {
  const page = mount(Bits, { target })
  onTestFinished(() => unmount(page))
  return page.set
}

export const SVELTE_KITS = [['bits-ui', mountBits]]
