-- A SQLite database at migration 0001: games, a race and two days of the daily puzzle.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE daily_players (
	server BIGINT NOT NULL,
	player BIGINT NOT NULL,
	PRIMARY KEY (server, player)
);
INSERT INTO "daily_players" VALUES(10,1);
INSERT INTO "daily_players" VALUES(10,2);
CREATE TABLE games (
	id BIGINT NOT NULL,
	channel BIGINT NOT NULL,
	starter BIGINT,
	mode TEXT NOT NULL,
	rules TEXT NOT NULL,
	puzzle TEXT NOT NULL,
	par INTEGER NOT NULL,
	scrambled BOOLEAN NOT NULL,
	as_picture BOOLEAN NOT NULL,
	started_at BIGINT NOT NULL,
	race BIGINT,
	closes_at BIGINT,
	position TEXT NOT NULL,
	status TEXT NOT NULL,
	moves INTEGER NOT NULL,
	hints INTEGER NOT NULL,
	undos INTEGER NOT NULL,
	has_company BOOLEAN NOT NULL,
	last_player BIGINT,
	last_routes TEXT,
	revision INTEGER NOT NULL,
	changed_by BIGINT,
	changed_since INTEGER NOT NULL,
	active_at BIGINT NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(race) REFERENCES races (id)
);
INSERT INTO "games" VALUES(1,100,1,'together','classic','AA-CC',3,0,1,1772452800000,NULL,NULL,'CC','solved',3,0,0,1,2,'ACBC',2,2,1,1772452800000);
INSERT INTO "games" VALUES(2,100,1,'together','classic','CCA-AAC',5,1,0,1772452800000,NULL,NULL,'ACB','open',2,1,0,1,2,'CA',2,2,1,1772452800000);
INSERT INTO "games" VALUES(3,100,2,'solo','four-pegs','AAA-DDD',5,0,1,1772452800000,NULL,NULL,'DAA','open',1,0,0,0,2,'AD',1,2,0,1772452800000);
INSERT INTO "games" VALUES(11,100,1,'race','cyclic','A-C',2,0,1,1772452800000,10,1772539200000,'C','solved',2,0,0,0,1,'BC',2,1,0,1772452800000);
INSERT INTO "games" VALUES(12,100,2,'race','cyclic','A-C',2,0,1,1772452800000,10,1772539200000,'B','open',1,0,0,0,2,'AB',1,2,0,1772452800000);
INSERT INTO "games" VALUES(20,100,1,'daily','classic','AABAC-CCBCB',19,1,1,1772366400000,20,NULL,'CCBCB','solved',19,0,0,0,1,'ABACBCBACBCABACBABACBCABCACBABACBABCAC',1,1,0,1772366400000);
INSERT INTO "games" VALUES(21,100,1,'daily','classic','BCBBA-BBACB',18,1,1,1772452800000,21,NULL,'BBACB','solved',18,0,0,0,1,'BCBACBCABABCACABCBACBABCACABCACBABCA',1,1,0,1772452800000);
INSERT INTO "games" VALUES(22,100,2,'daily','classic','BCBBA-BBACB',18,1,1,1772452800000,21,NULL,'BCBBA','open',0,0,0,0,NULL,NULL,0,NULL,0,1772452800000);
CREATE TABLE races (
	id BIGINT NOT NULL,
	rules TEXT NOT NULL,
	puzzle TEXT NOT NULL,
	par INTEGER NOT NULL,
	scrambled BOOLEAN NOT NULL,
	channel BIGINT,
	starter BIGINT,
	closes_at BIGINT,
	day DATE,
	finishes INTEGER NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "races" VALUES(10,'cyclic','A-C',2,0,100,1,1772539200000,NULL,1);
INSERT INTO "races" VALUES(20,'classic','AABAC-CCBCB',19,1,NULL,NULL,NULL,'2026-03-01',0);
INSERT INTO "races" VALUES(21,'classic','BCBBA-BBACB',18,1,NULL,NULL,NULL,'2026-03-02',0);
CREATE TABLE turns (
	game BIGINT NOT NULL,
	revision INTEGER NOT NULL,
	player BIGINT,
	routes TEXT NOT NULL,
	PRIMARY KEY (game, revision),
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "turns" VALUES(1,1,1,'AB');
INSERT INTO "turns" VALUES(1,2,2,'ACBC');
INSERT INTO "turns" VALUES(2,1,1,'AB');
INSERT INTO "turns" VALUES(2,2,2,'CA');
INSERT INTO "turns" VALUES(3,1,2,'AD');
INSERT INTO "turns" VALUES(11,1,1,'AB');
INSERT INTO "turns" VALUES(11,2,1,'BC');
INSERT INTO "turns" VALUES(12,1,2,'AB');
INSERT INTO "turns" VALUES(20,1,1,'ABACBCBACBCABACBABACBCABCACBABACBABCAC');
INSERT INTO "turns" VALUES(21,1,1,'BCBACBCABABCACABCBACBABCACABCACBABCA');
CREATE UNIQUE INDEX one_daily_per_day ON races (day);
CREATE UNIQUE INDEX one_game_per_channel ON games (channel) WHERE status = 'open' AND mode IN ('together', 'turns');
CREATE UNIQUE INDEX one_solo_game_each ON games (channel, starter) WHERE status = 'open' AND mode = 'solo';
CREATE UNIQUE INDEX one_attempt_each ON games (starter, race);
CREATE INDEX attempts_by_race ON games (race);
CREATE INDEX turns_by_player ON turns (player);
COMMIT;
