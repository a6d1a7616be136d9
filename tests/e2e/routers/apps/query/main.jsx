import { QueryClient, QueryClientProvider, useMutation } from '@tanstack/react-query'
import { useWebMCP } from '@webmcp/react'
import { useState } from 'react'
import { createRoot } from 'react-dom/client'
import { PendingQueries } from './pending-queries.jsx'
import { Reports } from './reports.jsx'
import { deleteReport, saveReport } from './server.js'

const client = new QueryClient({ defaultOptions: { queries: { gcTime: 0 } } })

function useMutatingTool(name, mutationFn) {
  const { mutateAsync } = useMutation({
    mutationFn,
    // Not returned, so that the mutation ends before the list is fetched again.
    onSuccess: () => void client.invalidateQueries({ queryKey: ['reports'] }),
  })
  useWebMCP({ name, description: 'Changes a report.', execute: ({ id }) => mutateAsync(id) })
}

function App() {
  const [isShown, setIsShown] = useState(false)
  useWebMCP({
    name: 'show_reports',
    description: 'Shows or hides the reports.',
    execute: (args) => setIsShown(args.isShown),
  })
  useMutatingTool('save_report', saveReport)
  useMutatingTool('delete_report', deleteReport)
  return isShown && <Reports />
}

createRoot(document.querySelector('#app')).render(
  <QueryClientProvider client={client}>
    <PendingQueries />
    <App />
  </QueryClientProvider>,
)
