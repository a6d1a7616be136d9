'use client'

import { useActionState } from 'react'
import { saveNickname } from './actions.js'

export default function Page() {
  const [{ error, message }, action, isPending] = useActionState(saveNickname, {})
  return (
    <form action={action} toolname="save_nickname" tooldescription="Saves it." toolautosubmit="">
      <label>
        Nickname <input name="nickname" aria-invalid={!!error} aria-describedby="error" />
      </label>
      <p id="error">{error}</p>
      <p aria-live="polite">{message}</p>
      <button disabled={isPending}>Save</button>
    </form>
  )
}
