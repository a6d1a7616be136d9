import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { lazy, Suspense } from 'react'
import { createRoot } from 'react-dom/client'
import { BrowserRouter, Navigate, Route, Routes, useParams } from 'react-router'
import { PendingQueries } from '../query/pending-queries.jsx'
import { Opener } from '../react-router/opener.jsx'
import { VARIANT } from '../react/variant.js'

const RecordPage = lazy(() => import('./record-page.jsx'))

const Moved = () => <Navigate replace to={`/records/${useParams().id}`} />

createRoot(document.querySelector('#app')).render(
  <QueryClientProvider client={new QueryClient()}>
    {VARIANT.data === 'query' && <PendingQueries />}
    <BrowserRouter>
      <Opener place="layout" />
      <Suspense>
        <Routes>
          <Route
            index
            element={
              <h1>
                Records
                <Opener place="page" />
              </h1>
            }
          />
          <Route path="moved/:id" element={<Moved />} />
          <Route path="records/:id" element={<RecordPage />} />
        </Routes>
      </Suspense>
    </BrowserRouter>
  </QueryClientProvider>,
)
