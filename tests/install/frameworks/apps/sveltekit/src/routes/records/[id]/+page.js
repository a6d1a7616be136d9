import { loadRecord } from '../../../../records.js'

export const load = async ({ params }) => ({ record: await loadRecord(params.id) })
