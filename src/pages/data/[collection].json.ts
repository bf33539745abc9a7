import type { APIRoute } from 'astro';
import { PUBLISHED_COLLECTIONS, recordsOf } from '~/share/data.ts';

export const getStaticPaths = () =>
  PUBLISHED_COLLECTIONS.map((collection) => ({ params: { collection }, props: { collection } }));

export const GET: APIRoute<{ collection: (typeof PUBLISHED_COLLECTIONS)[number] }> = async ({ props, site }) =>
  Response.json(await recordsOf(props.collection, site));
