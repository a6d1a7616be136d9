import { addMiddleware, type Middleware } from '@webmcp/core'

const requireSignIn: Middleware = (call, next) => {
  if (!session.user && !call.annotations?.readOnlyHint) throw new Error('Sign in first.')
  return next()
}

export const remove = addMiddleware(requireSignIn)
