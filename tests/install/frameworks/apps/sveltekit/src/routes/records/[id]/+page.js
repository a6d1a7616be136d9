import { error, redirect } from '@sveltejs/kit'
import { loadRecord } from '../../../../records.js'

export async function load({ params }) {
  if (params.id === 'locked') redirect(307, '/checkout')
  if (params.id === 'missing') error(404, 'No such record.')
  return { record: await loadRecord(params.id) }
}
