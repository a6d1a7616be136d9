import { element } from './element.js'
import { judgeTokens, type TrialVerdict } from './origin-trial.js'

const CONSEQUENCE =
  'Without a valid token, a visitor’s Chrome or Edge has no WebMCP unless they have set a flag, and this page offers their browser’s agent nothing.'

function headlineOf(verdict: TrialVerdict, hasReadHeader: boolean): string {
  if (verdict.kind === 'missing') {
    return `The origin trial token is missing${hasReadHeader ? '' : ' from the page’s meta tags'}.`
  }
  if (verdict.kind === 'foreign') {
    return `The origin trial token is for another origin: ${verdict.origins.join(', ')}.`
  }
  const day = verdict.expiry.toLocaleDateString('en', { dateStyle: 'long', timeZone: 'UTC' })
  return `The origin trial token ${verdict.kind === 'valid' ? 'is valid until' : 'expired on'} ${day}.`
}

export function createOriginTrialView() {
  const summary = element('summary', { ariaLive: 'polite' })
  const check = element('button', { type: 'button' }, 'Check the Origin-Trial header')
  const failure = element('p', { className: 'failed', role: 'status' })
  const body = element('div', { className: 'body' }, element('p', {}, CONSEQUENCE), check, failure)
  let headerTokens: string[] | undefined

  function update() {
    const tags = document.querySelectorAll<HTMLMetaElement>('meta[http-equiv=origin-trial i]')
    const tokens = [...[...tags].map((tag) => tag.content), ...(headerTokens ?? [])]
    const verdict = judgeTokens(tokens, new URL(location.href))
    const headline = headlineOf(verdict, !!headerTokens)
    summary.className = verdict.kind === 'valid' ? 'idle' : 'unsure'
    // A screen reader would repeat it.
    if (summary.textContent !== headline) summary.textContent = headline
  }

  // Only when asked: a page cannot read its own headers, and its address may be good for one use.
  check.addEventListener('click', async () => {
    try {
      const init = { method: 'HEAD', cache: 'no-store', headers: { Accept: 'text/html' } } as const
      const { ok, status, headers } = await fetch(location.href, init)
      if (!ok) throw new Error(`The server answered ${status}.`)
      headerTokens = headers.get('Origin-Trial')?.match(/[^\s,"']+/g) ?? []
      failure.textContent = ''
      update()
    } catch (error) {
      failure.textContent = `The header could not be read. ${(error as Error).message}`
    }
  })

  const details = element('details', { className: 'trial' }, summary, body)
  return { node: element('section', { ariaLabel: 'Origin trial' }, details), update }
}
