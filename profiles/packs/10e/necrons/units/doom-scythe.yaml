# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Doom Scythe:
    faction: Necrons
    points: 230
    keywords: [aircraft, doom scythe, fly, necrons, vehicle]
    toughness: 9
    save: 3+
    wounds: 12
    leadership: 7+
    weapons: [Armoured bulk, Heavy death ray, Twin tesla destructor]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Atavistic Instigation (Stands firm):
        bearer: ['successful hits critical on 5+: ranged and if the target stands firm']
      Atavistic Instigation (Ducks for cover):
        enemy: [-1 to hit]
      Damaged:
        bearer: [damaged 4]
weapons:
  Armoured bulk: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Heavy death ray: {range: 36, A: 3, BS: 3+, S: 16, AP: -4, D: D6+1, abilities: [sustained hits D3]}
  Twin tesla destructor: {range: 36, A: 6, BS: 3+, S: 8, AP: 0, D: 2, abilities: [sustained hits 2, twin-linked]}
pack:
  faction_keywords: [Necrons]
  digests: {Atavistic Instigation: e94d835a12, Damaged: e89ea3e0d8, (models): 5b0687a29c, (options): 44ee17bc90}
