# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Infernal Enrapturess:
    faction: Chaos Daemons
    points: 60
    keywords: [chaos, character, daemon, infantry, infernal enrapturess, legiones daemonica, slaanesh]
    toughness: 3
    wounds: 3
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Heartstring lyre, Ravaging claws]
    rules:
      Fights First: [fights first]
      Discordant Disruption:
        enemy: ['hazardous: psychic and own unit psyker and within 12', 'hazardous: psychic and own unit psyker and non-within 12 and if it is near']
      Harmonic Alignment:
        leading: [revive D3 models]
    can_lead: [Daemonettes]
weapons:
  Heartstring lyre:
    modes:
      euphonic blast: {range: 24, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1, abilities: [assault]}
      cacophonous melody: {range: 18, A: 6, BS: 3+, S: 6, AP: 0, D: 1, abilities: [assault]}
  Ravaging claws: {range: melee, A: 5, WS: 2+, S: 4, AP: -1, D: 1, abilities: [devastating wounds]}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Harmonic Alignment: ed3d24c0b5, Discordant Disruption: '1124343788', (models): 4d15730b60, (options): e30c62c36b, (attachments): a934c6626a}
