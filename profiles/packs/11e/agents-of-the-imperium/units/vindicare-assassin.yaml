# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Vindicare Assassin:
    faction: Agents of the Imperium
    points: 110
    keywords: [agents of the imperium, character, epic hero, imperium, infantry, officio assassinorum, smoke, vindicare assassin]
    toughness: 4
    save: 6+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Exitus pistol, Exitus rifle, Vindicare combat knife]
    rules:
      Lone Operative: [lone operative]
      Stealth: [stealth]
      Shieldbreaker: ['+1 to wound: weapon exitus rifle and if used', 'successful wounds critical on 2+: weapon exitus rifle and if used']
      Dead-shot: [ignores lone operative]
weapons:
  Exitus pistol: {range: 12, A: 3, BS: 2+, S: 6, AP: -2, D: 3, abilities: [devastating wounds, ignores cover, pistol, precision]}
  Exitus rifle: {range: 48, A: 1, BS: 2+, S: 8, AP: -3, D: D3+3, abilities: [devastating wounds, heavy, ignores cover, precision]}
  Vindicare combat knife: {range: melee, A: 4, WS: 2+, S: 4, AP: -1, D: 1}
pack:
  faction_keywords: [Agents of the Imperium]
  surcharges: {as_ally: [15]}
  digests: {Dead‐shot: 51a63a9a5b, Shieldbreaker: fdf99e9ece, Shadow Assignment: 56cfcc3cb9, (models): 19bfb8b018, (options): 465ecba96a}
