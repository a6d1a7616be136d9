// Lets these tests run on React 18 too, in the project `lowest-peers`.
import * as React from 'react'
import * as TestUtils from 'react-dom/test-utils'

const values = new WeakMap()

function suspendOn(promise) {
  if (values.has(promise)) return values.get(promise)
  throw promise.then((value) => values.set(promise, value))
}

export const { use = suspendOn, act = TestUtils.act, Activity } = React
export const isReact18 = React.version.startsWith('18.')
