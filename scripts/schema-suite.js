// Scores the built SDK on json-schema-org/JSON-Schema-Test-Suite, and fails on a wrong verdict.
// Usage: node scripts/schema-suite.js FOLDER, where FOLDER holds draft2020-12/ and draft7/.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createToolStore } from '@webmcp/core'

const DRAFTS = {
  'draft2020-12': 'https://json-schema.org/draft/2020-12/schema',
  draft7: 'http://json-schema.org/draft-07/schema#',
}
/** The suite wants formats ignored, where the SDK checks them. Vocabularies are remote documents. */
const LEFT_OUT = ['format.json', 'vocabulary.json']
const REMOTE = /localhost:1234|"\$ref":"https?:\/\/json-schema\.org/

const [folder] = process.argv.slice(2)
if (!folder) {
  console.error('Usage: node scripts/schema-suite.js FOLDER (the tests/ folder of the suite)')
  process.exit(2)
}

/** An output schema goes through the same validator, may have any root, and repairs nothing. */
async function verdictOn(outputSchema, data) {
  let verdict = 'valid'
  let hasRun = false
  await createToolStore({
    name: 'check',
    description: 'Returns the data.',
    outputSchema,
    execute() {
      hasRun = true
      return data
    },
    onError: () => (verdict = hasRun ? 'invalid' : 'schema refused'),
  }).call()
  return verdict
}

for (const [draft, $schema] of Object.entries(DRAFTS)) {
  const counts = { right: 0, wrong: 0, remote: 0 }
  const files = readdirSync(join(folder, draft)).filter(
    (file) => file.endsWith('.json') && !LEFT_OUT.includes(file),
  )
  for (const file of files) {
    for (const { description, schema, tests } of JSON.parse(
      readFileSync(join(folder, draft, file)),
    )) {
      const root = { $schema, ...(typeof schema === 'boolean' ? { allOf: [schema] } : schema) }
      for (const test of tests) {
        const verdict = await verdictOn(root, test.data)
        if (verdict === (test.valid ? 'valid' : 'invalid')) counts.right++
        else if (verdict === 'schema refused' && REMOTE.test(JSON.stringify(schema)))
          counts.remote++
        else {
          counts.wrong++
          console.log(`  ${file}: ${description}: ${test.description}: ${verdict}`)
        }
      }
    }
  }
  console.log(
    `${draft}: ${counts.right} of ${counts.right + counts.wrong} right. ${counts.remote} more need a remote schema, and are refused.`,
  )
  if (counts.wrong) process.exitCode = 1
}
