import {
  createPageContext,
  createScope,
  createTool,
  describePage,
  pinned,
  type PageContext,
} from '@webmcp/core'
import * as react from '@webmcp/react'
import * as svelte from '@webmcp/svelte/lazy'
import * as vue from '@webmcp/vue'
import { ref } from 'vue'
import { z } from 'zod'
import { BASE, exactly } from './exactly.js'

exactly<() => void>()(describePage({ url: () => location.pathname, definitions: true, limit: 900 }))
// @ts-expect-error A fixed address would never follow the page.
describePage({ url: '/orders' })

exactly<PageContext>()(createPageContext({ ...BASE, value: () => 1, signal: AbortSignal.abort() }))
createPageContext({ ...BASE, element: document.body })

createScope({ actsOn: pinned({ order: 7, lines: [1, 2], note: undefined }) })
// @ts-expect-error The key is the argument's name.
pinned(7)

// The pinned argument never reaches `execute`.
createTool({
  ...BASE,
  actsOn: pinned({ order: 7 }),
  inputSchema: z.object({ note: z.string() }),
  execute: (args) => exactly<{ note: string }>()(args),
})

export function Order() {
  react.useWebMCPContext({ ...BASE, value: { id: 7 }, untrusted: true })
  return <react.WebMCPScope actsOn={react.pinned({ order: 7 })} />
}

vue.useWebMCPContext({ name: ref('order'), description: () => 'An order.', value: ref(7) })
// @ts-expect-error A name is text.
vue.useWebMCPContext({ ...BASE, name: ref(7), value: 7 })

svelte.useWebMCPContext(() => ({ ...BASE, value: 7 }))
// @ts-expect-error Plain options would never follow the page.
svelte.useWebMCPContext({ ...BASE, value: 7 })
