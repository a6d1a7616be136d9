import { form } from '$app/server'
import { invalid, redirect } from '@sveltejs/kit'
import { z } from 'zod'
import { save } from '../../../../nicknames.js'

export const saveNickname = form(
  z.object({ nickname: z.string() }),
  async ({ nickname }, issue) => {
    const error = await save(nickname)
    if (error) invalid(issue.nickname(error))
    if (nickname === 'away') redirect(303, '/as-is/welcome')
    return { message: `Welcome, ${nickname}.` }
  },
)
