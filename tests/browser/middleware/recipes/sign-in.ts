import { addMiddleware, type Middleware } from '@webmcp/core'

const requireSignIn: Middleware = (call, next) => {
  // A person must be able to submit your forms, the one that signs them in too.
  const isAgentsWrite = call.source === 'agent' && !call.annotations?.readOnlyHint
  if (isAgentsWrite && !session.user) throw new Error('Sign in first.')
  return next()
}

export const remove = addMiddleware(requireSignIn)
