import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { preparePage } from '../shared/page'
import { App } from './App'

await preparePage()
createRoot(document.querySelector('main')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
)
