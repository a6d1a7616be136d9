// The app of docs/react.md, in StrictMode and with a router.
import './agents.ts'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { BrowserRouter, Link, Route, Routes } from 'react-router'
import { Counter } from './counter.tsx'
import { Newsletter } from './newsletter.tsx'
import { Users } from './users.tsx'

createRoot(document.querySelector('#app')).render(
  <StrictMode>
    <BrowserRouter>
      <nav>
        <Link to="/users">Users</Link>
      </nav>
      <Routes>
        <Route index element={<Newsletter />} />
        <Route path="users" element={<Users />} />
        <Route path="counter" element={<Counter />} />
      </Routes>
    </BrowserRouter>
  </StrictMode>,
)
