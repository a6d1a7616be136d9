// A slow server of reports.
const later = (value) => new Promise((resolve) => setTimeout(resolve, 40, value))

const reports = new Map([['sales', { id: 'sales', title: 'Sales' }]])

export const fetchReports = () => later([...reports.values()])
export const runReport = (id) => later(`ran ${id}`)

export async function saveReport(id) {
  await later()
  reports.set(id, { id, title: id })
  return `saved ${id}`
}

export async function deleteReport(id) {
  await later()
  reports.delete(id)
  return `deleted ${id}`
}
