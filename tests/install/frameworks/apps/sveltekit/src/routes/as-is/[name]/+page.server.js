import { error, redirect } from '@sveltejs/kit'
import { beSlow } from '../../../../nicknames.js'

export async function load({ params: { name } }) {
  if (name === 'guarded') redirect(307, '/as-is/login')
  if (name === 'missing') error(404, 'Not found')
  if (name === 'slow') await beSlow()
  return { name }
}
