import { fail, redirect } from '@sveltejs/kit'
import { save } from '../../../../nicknames.js'

export const actions = {
  async default({ request }) {
    const nickname = (await request.formData()).get('nickname')
    const error = await save(nickname)
    if (error) return fail(400, { error })
    if (nickname === 'away') redirect(303, '/as-is/welcome')
    return { message: `Welcome, ${nickname}.` }
  },
}
