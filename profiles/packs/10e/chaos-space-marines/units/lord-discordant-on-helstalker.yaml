# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Lord Discordant on Helstalker:
    faction: Chaos Space Marines
    points: 160
    keywords: [chaos, character, daemon, heretic astartes, lord discordant, lord discordant on helstalker, mounted]
    toughness: 9
    save: 2+
    wounds: 10
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt Pistol, Impaler chainglaive, Bladed limbs, Helstalker autocannon, Techno-virus injector]
    rules:
      Corrupt Machine Spirits:
        unit: ['D3 mortal wounds on 2-3 or 3 on 4-5 or D3+3 on 6: ranged and within 12 and vehicle and non-overwatch and non-indirect']
      Spirit Thief:
        friendly: ['reroll wounds of 1: own heretic astartes and vehicle and if the target is marked']
    options:
    - replace: [Techno-virus injector]
      with:
      - [Magma cutter]
    - replace: [Helstalker autocannon]
      with:
      - [Baleflamer]
weapons:
  Baleflamer: {range: 12, A: D6+3, S: 6, AP: -1, D: 2, abilities: [ignores cover, torrent]}
  Bladed limbs: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: 2, abilities: [extra attacks]}
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Helstalker autocannon: {range: 48, A: 3, BS: 2+, S: 9, AP: -1, D: 3}
  Impaler chainglaive: {range: melee, A: 5, WS: 2+, S: 8, AP: -3, D: 3, abilities: [lance]}
  Magma cutter: {range: 6, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Techno-virus injector: {range: melee, A: 1, WS: 3+, S: 3, AP: -3, D: 2, abilities: [anti-vehicle 2+, extra attacks]}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Corrupt Machine Spirits: 14fef0d823, Spirit Thief: 71af59b3af, (models): 6de2271bb0, (options): 04827bd662}
