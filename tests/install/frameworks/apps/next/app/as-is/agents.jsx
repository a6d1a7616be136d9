'use client'

import { offerForms, offerLinks } from '@webmcp/react/lazy'
import { useEffect } from 'react'

export function Agents() {
  useEffect(() => offerForms(), [])
  useEffect(() => offerLinks('nav a'), [])
  return null
}
