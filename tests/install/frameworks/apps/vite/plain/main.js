import { createTool } from '@webmcp/core'
import { WHERE } from '../tools.js'

const tool = createTool({ ...WHERE, execute: () => 'before the edit' })

import.meta.hot.accept()
import.meta.hot.dispose(tool.stop)
