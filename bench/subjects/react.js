import { createElement, startTransition, useEffect, useLayoutEffect, useState } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { counts, register, toolOptions } from './tool.js'

export const inReact = (useTool) => (ids) => {
  function Row({ id }) {
    // oxlint-disable-next-line react/immutability -- The renders are what is counted.
    counts.renders++
    const [text, setText] = useState(id)
    useTool(toolOptions(id, setText))
    return createElement('li', null, text)
  }
  const root = createRoot(document.querySelector('ul'))
  const render = () =>
    flushSync(() => root.render(ids.map((id) => createElement(Row, { id, key: id }))))
  render()
  return render
}

/** The raw API in a component, which shows React's own cost. It ignores later options. */
export function useRawEffect(options) {
  // oxlint-disable-next-line react-hooks/exhaustive-deps
  useEffect(() => register(options), [])
}

/** The same, with the least that learns of React's commit: it answers after a transition of its own. */
export function useRawTransition(options) {
  const [onCommit, setOnCommit] = useState()
  useLayoutEffect(() => onCommit?.(), [onCommit])
  async function execute(args) {
    const result = options.execute(args)
    await new Promise((resolve) => startTransition(() => setOnCommit(() => resolve)))
    return result
  }
  useRawEffect({ ...options, execute })
}
