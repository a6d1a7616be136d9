import { useState, type SubmitEvent } from 'react'

export function Newsletter() {
  const [email, setEmail] = useState('')
  const [status, setStatus] = useState('')

  async function subscribe(event: SubmitEvent) {
    event.preventDefault()
    const response = await fetch('/api/subscribers', { method: 'POST', body: email })
    setStatus(response.ok ? 'You are subscribed.' : 'That did not work.')
  }

  return (
    <form
      onSubmit={subscribe}
      toolname="subscribe"
      tooldescription="Subscribes an address to the newsletter."
      toolautosubmit=""
    >
      <label>
        Email
        <input type="email" required value={email} onChange={(e) => setEmail(e.target.value)} />
      </label>
      <button>Subscribe</button>
      <p role="status">{status}</p>
    </form>
  )
}
