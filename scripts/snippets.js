/**
 * The fenced code of one language in a Markdown page. A comment that starts with "// →" says what the code
 * prints there.
 * @param {string} markdown
 * @param {string} language
 */
export function snippetsOf(markdown, language) {
  return Array.from(
    markdown.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm")),
    ([, code]) => ({
      code,
      output: Array.from(code.matchAll(/\/\/ → (.*)/g), ([, line]) => line).join("\n"),
    }),
  );
}
