'use server'

import { redirect } from 'next/navigation'
import { save } from '../../../nicknames.js'

export async function saveNickname(_, data) {
  const nickname = data.get('nickname')
  const error = await save(nickname)
  if (nickname === 'away') redirect('/as-is/welcome')
  return error ? { error } : { message: `Welcome, ${nickname}.` }
}
