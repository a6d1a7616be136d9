import { loadRecord } from '../../../../records.js'

export const load = ({ params }) => ({ record: loadRecord(params.id) })
