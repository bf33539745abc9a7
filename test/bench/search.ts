import { missed, questionsIn, searchIn } from '../support/search-in-node.ts';

export async function searchScores(_browser, { Conjury: { folder } }) {
  const search = await searchIn(folder);
  const rows = {};
  for (const set of ['unseen', 'forum-tuning', 'forum-sample', 'tuning', 'sample']) {
    const questions = questionsIn(set);
    rows[set] = { right: questions.length - (await missed(search, questions)).length, of: questions.length };
  }
  await search.stop();
  return rows;
}
