import { missed, questionsIn } from '../support/ask.ts';

export async function searchScores(browser, url) {
  const page = await browser.newPage();
  const rows = {};
  for (const set of ['sample', 'tuning', 'unseen']) {
    const questions = questionsIn(set);
    rows[set] = { right: questions.length - (await missed(page, url, questions)).length, of: questions.length };
  }
  await page.close();
  return rows;
}
