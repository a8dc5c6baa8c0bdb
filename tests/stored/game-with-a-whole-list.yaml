# A game of Warhammer 40,000. Go on with it by `mathhammer play` and this file's name.
game: Second Company against theirs
format: 1
edition: 11e
turn: 2
phase: melee
mine:
  Hellblaster Squad: {models left: 3, this turn: 'in cover, +1 to hit', reach: {Fiend: 9, Raiders: any}, done: true}
theirs:
  Guards: {models left: 0}
  Lord: {leads: none}
  Raiders: {models left: 4, wounds left: 1}
undo:
- {line: turn, turn: 1}
- {line: melee, turn: 2}
- {line: 'hellblasters [in cover, +1 to hit]', turn: 2, phase: melee, mine: {Hellblaster Squad: {models left: 3}}}
- {line: 'reach hellblasters: fiend at 9, raiders', turn: 2, phase: melee, mine: {Hellblaster Squad: {models left: 3, this turn: 'in cover, +1 to hit'}}}
- {line: hellblasters done, turn: 2, phase: melee, mine: {Hellblaster Squad: {models left: 3, this turn: 'in cover, +1 to hit', reach: {Fiend: 9, Raiders: any}}}}
armies:
  mine:
    detachments: [gladius task force]
    list: |
      Second Company (395 points)

      Space Marines
      Gladius Task Force (2 Detachment Points)
      Incursion (1000 points)

      OTHER DATASHEETS

      Eradicator Squad (90 points)
        • 1x Eradicator Sergeant
           ◦ 1x Bolt Pistol
           ◦ 1x Ceramite Fists
           ◦ 1x Melta Rifle
        • 2x Eradicator
           ◦ 2x Bolt Pistol
           ◦ 2x Ceramite Fists
           ◦ 2x Melta Rifle

      Hellblaster Squad (110 points)
        • 1x Hellblaster Sergeant
           ◦ 1x Bolt Pistol
           ◦ 1x Ceramite Fists
           ◦ 1x Plasma Incinerator
        • 4x Hellblaster
           ◦ 4x Bolt Pistol
           ◦ 4x Ceramite Fists
           ◦ 4x Plasma Incinerator

      Redemptor Dreadnought (195 points)
        • 1x Fragstorm Grenade Launchers
        • 1x Heavy Flamer
        • 1x Macro Plasma Incinerator
        • 1x Redemptor Fist

      Exported with App Version: v2.8.1 (149), Data Version: v995
  theirs:
    profiles:
      units:
        Fiend:
          points: 150
          T: 10
          Sv: 6+
          W: 12
          keywords: [vehicle]
          weapons: [Axe]
        Raiders:
          models: 5
          points: 100
          T: 4
          W: 2
          weapons: [Gun, Axe]
        Lord:
          leads: Raiders
          points: 80
          T: 4
          W: 5
          keywords: [character]
          weapons: [Axe]
        Guards:
          models: 4
          points: 40
          T: 3
          W: 1
          weapons: [Gun]
      weapons:
        Axe: {range: melee, A: 2, WS: 3+, S: 5, AP: 0, D: 1}
        Gun: {range: 24, A: 1, BS: 4+, S: 5, AP: 0, D: 1}
