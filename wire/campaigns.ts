export interface CampaignStatus {
  id: string;
  name: string;
  game: string;
  live: boolean;
}

/** `GET /api/backups` lists these, newest first. */
export interface Backup {
  id: string;
  at: number;
  bytes: number;
}
