import { fetchReports, runReport } from './server.js'
// #region recipe
import { useQuery } from '@tanstack/react-query'
import { useWebMCPTools } from '@webmcp/react'

export function Reports() {
  const { data: reports = [] } = useQuery({ queryKey: ['reports'], queryFn: fetchReports })
  useWebMCPTools(
    reports.map(({ id, title }) => ({
      name: `run_${id}`,
      description: `Runs the report "${title}".`,
      execute: () => runReport(id),
    })),
  )
  return reports.map(({ id, title }) => <p key={id}>{title}</p>)
}
// #endregion
