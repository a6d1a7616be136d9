// Prints what a server renders. React 18 warns there of each layout effect.
import { useWebMCP } from '@webmcp/react'
import { createElement, version } from 'react'
import { renderToString } from 'react-dom/server'
import { WHERE } from '../tools.js'

function Page() {
  const { status } = useWebMCP({ ...WHERE, execute: () => 'server' })
  return `${version} ${status}`
}

console.log(renderToString(createElement(Page)))
