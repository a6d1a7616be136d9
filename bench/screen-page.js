// The page that ./screen.js measures.
import { createTool, followScreen } from '@webmcp/core'

const tools = []
let nodes
let stopFollowing

const add = (parent, tag, textContent = '') =>
  parent.appendChild(Object.assign(document.createElement(tag), { textContent }))

const nextFrame = () => new Promise(requestAnimationFrame)

export async function setUp(toolCount, nodeCount) {
  // The nodes that change have the same parent as the tools' elements.
  const main = add(add(document.body, 'div'), 'main')
  nodes = Array.from({ length: nodeCount }, () => add(main, 'p', '0'))
  for (let index = 0; index < toolCount; index++) {
    const element = { current: add(add(main, 'section'), 'button', `Row ${index}`) }
    tools.push(
      createTool({ name: `row_${index}`, description: 'Opens a row.', element, execute() {} }),
    )
  }
  while (!tools.every((tool) => tool.getSnapshot().isRegistered)) await nextFrame()
}

export function setFollowing(isFollowing) {
  stopFollowing?.()
  if (isFollowing) stopFollowing = followScreen()
}

const CHANGES = {
  attributes(node, frame) {
    node.className = `frame-${frame}`
    node.style.paddingLeft = `${frame % 10}px`
  },
  text(node, frame) {
    node.textContent = frame
  },
  elements(node, frame) {
    node.innerHTML = `<span><b>${frame}</b></span>`
  },
}

export async function run(change, frames) {
  for (let frame = 0; frame < frames; frame++) {
    await nextFrame()
    for (const node of nodes) CHANGES[change](node, frame)
    // Observers run here. A layout that they force is then done again, and so shows in the count.
    await Promise.resolve().then().then()
    nodes[0].style.marginLeft = `${frame % 2}px`
  }
}

export async function countBehindDialog() {
  add(document.body, 'dialog', 'Dialog').showModal()
  await nextFrame()
  return tools.filter((tool) => tool.getSnapshot().isRegistered).length
}
