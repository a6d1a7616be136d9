// The same pages as in records, with a loading.jsx.
export { default } from '../records/layout.jsx'

export const dynamic = 'force-dynamic'
