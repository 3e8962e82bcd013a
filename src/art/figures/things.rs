//! Things.

pub(super) const THINGS: &[(&str, &str)] = &[
    (
        "lantern",
        "<g transform='translate(1 2.1) scale(0.98)'>\
         <path d='M41 11a9 9 0 1 0 18 0a9 9 0 1 0-18 0ZM43.6 11a6.4 6.4 0 1 0 12.8 0a6.4 6.4 0 1 0-12.8 0Z' fill='#000' fill-rule='evenodd'/>\
         <path d='M50 17H44L42 23Q39 31 25 36V39H50L75 39L75 36Q61 31 58 23L56 17L50 17Z' fill='#000'/>\
         <path d='M45 25Q40.9 30.9 35 35Q43.1 33.1 45 25M50 25Q48.4 30 50 35Q51.6 30 50 25M55 25Q56.9 33.1 65 35Q59.1 30.9 55 25' fill='#fff' stroke='none'/>\
         <path d='M28 39H72L68 84H32Z' fill='#000'/>\
         <path d='M39 83L38 49Q40 43 50 41Q60 43 62 49L61 83ZM30.5 44L35 46 36.4 81H33.5ZM69.5 44L65 46L63.6 81L66.5 81Z' fill='#fff' stroke='none'/>\
         <path d='M28 38H72' fill='none' stroke='#fff' stroke-width='1'/>\
         <path d='M64.9 46.7l2.4-1.7M64.7 49.7l5.2-3.6M64.6 52.8l5.1-3.6M64.4 55.8l5-3.5M64.2 58.9l4.9-3.4M64.1 61.9l4.8-3.4M63.9 65l4.7-3.3M63.7 68l4.6-3.2M63.6 71.1l4.5-3.2M63.4 74.1l4.5-3.1M63.2 77.2l4.4-3.1M63 80.2l4.3-3M66.1 81l1-.7' fill='none' stroke-width='.85'/>\
         <path d='M46 83V68Q50 70 54 67V83Z'/>\
         <path d='M50 48C50 54 56 57 54 62Q50 68 46 62C44 57 49 54 50 48Z' fill='#000'/>\
         <path d='M50 57Q47.8 61 50 65Q52.2 61 50 57' fill='#fff' stroke='none'/>\
         <path d='M50 65V69M52 70V76' fill='none' stroke-width='.9'/>\
         <path d='M29 83H71V87H29Z'/>\
         <path d='M50 87H29L24 95H33Q35 91 40 91H50L60 91Q65 91 67 95L76 95L71 87L50 87Z' fill='#000'/>\
         <path d='M34 85h.1M38 85h.1M42 85h.1M46 85h.1M50 85h.1M54 85h.1M58 85h.1M62 85h.1M66 85h.1' fill='none' stroke-width='1.2'/>\
         <path d='M23 51L11 44ZM22 60L6 59ZM23 69L11 75ZM77 51L89 44ZM78 60L94 59ZM77 69L89 75Z' fill='#000'/>\
         <path d='M25 52Q18.3 45.2 9 43Q15.7 49.8 25 52M24 60Q14.1 56.9 4 59Q13.9 62.1 24 60M25 68Q15.8 69.7 9 76Q18.2 74.3 25 68M75 52Q84.3 49.8 91 43Q81.7 45.2 75 52M76 60Q86.1 62.1 96 59Q85.9 56.9 76 60M75 68Q81.8 74.3 91 76Q84.2 69.7 75 68' fill='#000' stroke='none'/>\
         </g>",
    ),
    (
        "key",
        "<g transform='translate(-1.8 6.4) scale(0.98)'>\
         <g transform='rotate(-42 50 50)'>\
         <path d='M46.5 34H53.5V101Q50 106 46.5 101Z' fill='#000'/>\
         <path d='M53 78H73V84H66V87H73V92H68V95H73V99H53Z' fill='#000'/>\
         <path d='M57 88.5H62M59.5 84V93' fill='none' stroke='#fff' stroke-width='1.8'/>\
         <path d='M50-7C41-6 38 0 39 5C24 2 20 23 34 28Q42 30 45 35H50L55 35Q58 30 66 28C80 23 76 2 61 5C62 0 59-6 50-7Z' fill='#000'/>\
         <path d='M50 0C44 1 43 6 46 13C33 4 26 20 37 23Q44 24 47 20L50 27L53 20Q56 24 63 23C74 20 67 4 54 13C57 6 56 1 50 0Z' fill='#fff' stroke='none'/>\
         <path d='M35 7.500Q27 10 28 19M65 7.5Q73 10 72 19' fill='none' stroke='#fff' stroke-width='.9'/>\
         <path d='M43 35Q50 33 57 35V39Q50 41 43 39Z'/>\
         <ellipse cx='50' cy='44' rx='5.5' ry='3.5' fill='#000'/>\
         <path d='M44 48H56V51H44Z'/>\
         <path d='M45 72H55V75H45Z'/>\
         <path d='M48.5 53Q47 62 48.5 71Q50 62 48.5 53M48.5 78Q47 89 48.5 100Q50 89 48.5 78M46 44Q49.2 45 52 43Q48.8 42 46 44' fill='#fff' stroke='none'/>\
         </g>\
         </g>",
    ),
    (
        "sword",
        "<g transform='translate(-2.9 -1.8) scale(1.04)'>\
         <g transform='rotate(42 50 50)'>\
         <path d='M43 25L44.500 92 50 108 55.500 92 57 25Z'/>\
         <path d='M50 25V108L55.500 92 57 25Z' fill='#000' stroke='none'/>\
         <path d='M43.1 29.5l2.6-1.5M43.2 32.2l3.7-2.1M43.3 34.9l3.3-1.9M43.4 37.6l3-1.7M43.5 40.3l2.7-1.5M43.7 43l2.3-1.3M43.8 45.7l2-1.2M43.9 48.4l1.7-1M44 51.1l1.3-.8M44.1 53.8l1-.6' fill='none' stroke-width='.85'/>\
         <path d='M53 30Q51.4 57 52.5 84Q54.1 57 53 30' fill='#fff' stroke='none'/>\
         <path d='M47 2L46 20H54L53 2Z' fill='#000'/>\
         <path d='M46.9 4.8l4.5-1.8M46.7 8.1l6.5-2.6M46.5 11.5l6.9-2.8M46.3 14.8l7.3-2.9M46.1 18.1l7.7-3.1M51.8 19l2.1-.8' fill='none' stroke='#fff' stroke-width='1.1'/>\
         <circle cx='50' cy='-2' r='6'/>\
         <circle cx='50' cy='-2' r='2.6' fill='#000' stroke='none'/>\
         <path d='M50 19Q37 19 30 23C24 20 23 30 29 29Q37 23 44 25L50 30L56 25Q63 23 71 29C77 30 76 20 70 23Q63 19 50 19Z' fill='#000'/>\
         <path d='M32 24Q39.2 22.3 45 22Q38.8 19.7 32 24M68 24Q61.2 19.7 55 22Q60.8 22.3 68 24' fill='#fff' stroke='none'/>\
         <path d='M50 21L52.500 24 50 27 47.500 24Z' fill='#fff' stroke='none'/>\
         </g>\
         </g>",
    ),
    (
        "chest",
        "<g transform='translate(-1.7 -5.7) scale(1.04)'>\
         <path d='M70 58L94 48V82L70 94Z' fill='#000'/>\
         <path d='M6 54L70 58V94L6 88Z'/>\
         <path d='M70 58C69 38 77 27 85 28Q94 30 94 48Z' fill='#000'/>\
         <path d='M6 54C5 37 13 26 24 25L85 28C75 29 69 41 70 58Z'/>\
         <path d='M7 44L71 47M12 33L75 36M6 66L70 71M6 77L70 83' fill='none' stroke-width='.9'/>\
         <path d='M22 61Q27 60 30 62M23 72L31 73M25 83Q35 82 47 86M45 77L53 78M26 39L42 39M35 31L52 32M44 43L55 44M23 49L31 50' fill='none' stroke-width='.8'/>\
         <path d='M12 54C11 38 19 27 28 25L34 25.500C24 28 17 39 18 55V89L12 88.500ZM56 57C55 41 62 29 71 27.500L77 28C67 30 61 42 62 57V93L56 92.500Z' fill='#000'/>\
         <path d='M15 61h.1M15 72h.1M15 83h.1M15.5 47h.1M19 36h.1M59 64h.1M59 76h.1M59 87h.1M59.5 49h.1M63 38h.1' fill='none' stroke='#fff' stroke-width='1.8'/>\
         <path d='M6 54L70 58' fill='none' stroke-width='2.8'/>\
         <path d='M72 57L93 48M71.500 60V91M75 50Q76 34 85 32Q90 35 90 44Z' fill='none' stroke='#fff' stroke-width='1'/>\
         <path d='M78 67C76 81 89 77 87 63' fill='none' stroke='#fff' stroke-width='1.7'/>\
         <path d='M78 66h.1M87 62h.1' fill='none' stroke='#fff' stroke-width='3'/>\
         <path d='M30 51L45 52V66Q42 72 37 73Q31 70 30 65Z' fill='#000'/>\
         <circle cx='37.5' cy='60' r='2.4' stroke='none'/>\
         <path d='M37 60L35.500 68H39.500L38 60Z' fill='#fff' stroke='none'/>\
         <path d='M6 88V92L14 93 16 89ZM60 93L62 97H72L75 91ZM87 85L89 88 94 86V82Z' fill='#000'/>\
         </g>",
    ),
    (
        "book",
        "<g transform='translate(2 1.2) scale(0.96)'>\
         <path d='M50 36H8L2 86Q26 84 42 88Q45 92 50 92Q55 92 58 88Q74 84 98 86L92 36L50 36Z' fill='#000'/>\
         <path d='M50 34L12 30 6 81Q32 78 50 87Q68 78 94 81L88 30L50 34Z'/>\
         <path d='M50 32C40 20 26 27 16 24L11 74C24 77 38 69 50 84C62 69 76 77 89 74L84 24C74 27 60 20 50 32Z'/>\
         <path d='M50 32V84' fill='none' stroke-width='1.6'/>\
         <path d='M13 33L8.500 77.500Q34 74 48 84M87 33L91.5 77.5Q66 74 52 84' fill='none' stroke-width='.8'/>\
         <path d='M50 33.3l4-2.8M50 36l4.1-2.9M50 38.6l4.1-2.9M50 41.3l4.2-2.9M50 44l4.2-3M50 46.7l4.3-3M50 49.4l4.3-3M50 52.1l4.4-3.1M50 54.8l4.5-3.1M50 57.4l4.5-3.2M50 60.1l4.6-3.2M50 62.8l4.6-3.2M50 65.5l4.7-3.3M50 68.2l4.7-3.3M50 70.9l4.8-3.3M50 73.6l4.8-3.4M50 76.2l4.9-3.4M50 78.9l4.9-3.5M50 81.6l5-3.5' fill='none' stroke-width='.85'/>\
         <path d='M20 32L31 31.500V45L19 45.500Z' fill='#000'/>\
         <path d='M22 43C31 43 30 33 25 34.500C21 36 23 41 26 38.500' fill='none' stroke='#fff' stroke-width='1.2'/>\
         <g stroke-dasharray='5 2.600 2 2.600 7 2.600'>\
         <path d='M35 34Q41 34 45 38M35 40Q41 40 45 44M35 46Q41 46 45 50M18 51Q35 49 45 56M18 57Q35 55 45 62M17 63Q35 61 45 68M17 69Q35 66 45 74M58 62Q68 56 82 58M58 68Q68 62 83 64M58 73Q68 67 83 69' fill='none' stroke-width='1.3'/>\
         </g>\
         <circle cx='69' cy='42' r='10' fill='none' stroke-width='.9'/>\
         <path d='M69 32L71 39 78 37.500 73 42 78 47 71 45 69 52 67 45 60 47 65 42 60 37.500 67 39Z' fill='#000' stroke='none'/>\
         <path d='M51 85Q55 91 53 98L57 95 60 98Q61 89 54 83Z' fill='#000'/>\
         </g>",
    ),
    (
        "candle",
        "<g transform='translate(-0.5 1.1) scale(0.98)'>\
         <path d='M71 77a9 9 0 1 0 18 0a9 9 0 1 0-18 0ZM74 77a6 6 0 1 0 12 0a6 6 0 1 0-12 0Z' fill='#000' fill-rule='evenodd'/>\
         <path d='M14 84Q48 76 82 84Q76 96 48 96Q20 96 14 84Z' fill='#000'/>\
         <ellipse cx='48' cy='84' rx='33' ry='5'/>\
         <path d='M40 72Q44 78 38 85Q48 88 58 85Q52 78 56 72Z' fill='#000'/>\
         <path d='M45 75Q44.4 79.7 43 85Q47.6 80.3 45 75M24 91Q33.9 96.1 48 93Q34.1 92.9 24 91' fill='#fff' stroke='none'/>\
         <path d='M39 70V37H57V70Z'/>\
         <path d='M52.1 45.3l2.8-1.3M52.1 47.7l4.9-2.3M52.2 50.1l4.8-2.2M52.3 52.5l4.7-2.2M52.4 54.9l4.6-2.1M52.5 57.2l4.5-2.1M52.6 59.6l4.4-2.1M52.7 62l4.3-2M52.8 64.4l4.2-2M52.9 66.8l4.1-1.9M53 69.2l4-1.9' fill='none' stroke-width='.85'/>\
         <path d='M38 35Q47 39 57 33Q60 37 59 45Q57 49 55 44Q53 40 51 44C51 54 46 54 46 45Q43 41 42 47C43 61 35 61 37 50Z'/>\
         <path d='M33 69H63Q60 74 48 74Q36 74 33 69Z' fill='#000'/>\
         <path d='M49 3C47 12 57 17 56 25Q55 32 48 32C37 31 39 19 44 13Q46 8 49 3Z' fill='#000'/>\
         <path d='M48 16Q55 27 48 30Q41 27 48 16Z' fill='#fff' stroke='none'/>\
         <path d='M48 26V37' fill='none' stroke-width='1.4'/>\
         <path d='M56.4 12Q61.3 9 63.4 3.6Q58.5 6.6 56.4 12M59.8 16.5Q68.3 14.5 75.2 9.3Q66.7 11.3 59.8 16.5M61 22Q67 23.8 73 22Q67 20.2 61 22M59.8 27.5Q66.7 32.7 75.2 34.7Q68.3 29.5 59.8 27.5M39.6 12Q37.5 6.6 32.6 3.6Q34.7 9 39.6 12M36.2 16.5Q29.3 11.3 20.8 9.3Q27.7 14.5 36.2 16.5M35 22Q29 20.2 23 22Q29 23.8 35 22M36.2 27.5Q27.7 29.5 20.8 34.7Q29.3 32.7 36.2 27.5' fill='#000' stroke='none'/>\
         </g>",
    ),
    (
        "helmet",
        "<g transform='translate(0.3 -0.4) scale(1.0)'>\
         <path d='M48 21C47 4 68 0 80 8Q94 16 92 34L88 29Q92 43 85 54L84 46Q82 52 78 54C81 32 70 18 54 24Z' fill='#000'/>\
         <path d='M52 17Q66.1 4.5 82 15Q65.9 1.5 52 17M60 17Q81.5 13.4 88 28Q82.5 10.6 60 17M72 21Q83.7 29.7 84 44Q86.3 28.3 72 21' fill='#fff' stroke='none'/>\
         <path d='M33 74Q30 85 19 90Q48 102 77 88Q68 82 67 72Z'/>\
         <path d='M24 44C23 13 72 12 73 46Q74 62 66 76Q50 84 33 79Q23 70 22 58Z' fill='#000'/>\
         <path d='M29 36Q35.5 25.6 49 24Q32.5 20.4 29 36' fill='#fff' stroke='none'/>\
         <path d='M68.7 52.5l1.1 1.9M66.2 53.5l2.9 5M63.8 54.5l4.5 7.7M61.3 55.5l5.8 10M59.4 57.4l6.4 11M58.2 60.5l6.1 10.6M57 63.5l5.5 9.6M55.8 66.6l4.2 7.2M54.5 69.7l2.8 4.9M53.3 72.7l1.4 2.5' fill='none' stroke='#fff' stroke-width='.85'/>\
         <path d='M24 39Q42 41 60 42Q67 47 61 53Q46 70 26 72Q19 63 7 56Q20 50 24 39Z'/>\
         <path d='M21 47Q34 46 49 46L19 50Z' fill='#000'/>\
         <path d='M7 56Q30 57 54 49' fill='none' stroke-width='1.3'/>\
         <path d='M25 60L27 66M31 60L32.500 66M37 59L38 64M43 57.500L43.500 61' fill='none' stroke-width='1.9'/>\
         <circle cx='59' cy='47' r='2.2' fill='#000' stroke='none'/>\
         <path d='M29 83Q49 92 71 82' fill='none' stroke-width='1.3'/>\
         <path d='M29 89h.1M38 91.5h.1M48 92.5h.1M58 91.5h.1M67 89h.1' fill='none' stroke-width='1.8'/>\
         <path d='M30 75Q38 75 44 71' fill='none' stroke='#fff' stroke-width='1'/>\
         </g>",
    ),
    (
        "goblet",
        "<g transform='translate(1 0.2) scale(0.98)'>\
         <path d='M50 56H44Q48 62 46 68C47 82 38 86 28 90V93Q38 97 50 97Q62 97 72 93L72 90C62 86 53 82 54 68Q52 62 56 56L50 56Z' fill='#000'/>\
         <path d='M50 10H22C24 22 22 46 40 55Q44 58 50 58Q56 58 60 55C78 46 76 22 78 10L50 10Z' fill='#000'/>\
         <ellipse cx='50' cy='10' rx='28' ry='6'/>\
         <path d='M28 11Q50 4 72 11Q50 17 28 11Z' fill='#000' stroke='none'/>\
         <path d='M23 22Q50 31 77 22L75 34Q50 44 25 34Z'/>\
         <path d='M50 28L55 33 50 38 45 33Z' fill='#000' stroke='none'/>\
         <ellipse cx='35' cy='31' rx='3' ry='3.5' fill='#000' stroke='none'/>\
         <ellipse cx='65' cy='31' rx='3' ry='3.5' fill='#000' stroke='none'/>\
         <path d='M28 29h.1M41.5 32.5h.1M58.5 32.5h.1M72 29h.1' fill='none' stroke-width='1.4'/>\
         <path d='M30 39Q32.3 50.5 43 54Q35.7 47.5 30 39M39 41Q39 50.1 46 54Q43 47.9 39 41M70 39Q64.3 47.5 57 54Q67.7 50.5 70 39M61 41Q57 47.9 54 54Q61 50.1 61 41M50 42Q47.7 48.5 50 55Q52.3 48.5 50 42M47 74Q43.1 83.6 36 89Q46.9 86.4 47 74M27 16Q34.5 22.3 46 20Q35.5 17.7 27 16' fill='#fff' stroke='none'/>\
         <ellipse cx='50' cy='67' rx='9' ry='4.5'/>\
         <path d='M46 63Q44 67 46 71M53 63Q55 67 53 71M56 64Q58 67 56 70' fill='none' stroke-width='.9'/>\
         <path d='M31 91Q50 96 69 91M43 59H57' fill='none' stroke='#fff' stroke-width='1'/>\
         </g>",
    ),
    (
        "hourglass",
        "<g transform='translate(-1 -2.7) scale(1.02)'>\
         <path d='M50 14H34C26 34 41 43 47.500 50C41 57 26 66 34 86H50L66 86C74 66 59 57 52.5 50C59 43 74 34 66 14L50 14Z'/>\
         <path d='M50 33Q43 30 35.500 30Q39 40 49 48L49.400 69Q43 77 34 80L35 86H50L65 86L66 80Q57 77 50.6 69L51 48Q61 40 64.5 30Q57 30 50 33Z' fill='#000' stroke='none'/>\
         <path d='M37 19Q35 23 36 27M43 59Q36 65 35.500 72' fill='none' stroke-width='.9'/>\
         <path d='M61.2 16.4l2.5-1.4M61.5 19l4.8-2.8M61.9 21.6l5.1-3M62.2 24.1l5.2-3M62.6 26.7l4.9-2.8M62.9 29.3l4.2-2.4' fill='none' stroke-width='.85'/>\
         <path d='M46 79h.1M52 76h.1M55 81h.1M42 83h.1M49 83h.1M60 83h.1M45 36h.1M52 39h.1M56 35h.1' fill='none' stroke='#fff' stroke-width='1'/>\
         <path d='M21 14Q18 19 22 23C17 35 22 40 22 45Q16 50 22 55C22 60 17 65 22 77Q18 81 21 86H25Q28 81 24 77C29 65 24 60 24 55Q30 50 24 45C24 40 29 35 24 23Q28 19 25 14Z' fill='#000'/>\
         <path d='M22.5 26Q21.1 32.5 22.5 39Q23.9 32.5 22.5 26M22.5 61Q21.1 67.5 22.5 74Q23.9 67.5 22.5 61M21 50Q23 51.4 25 50Q23 48.6 21 50' fill='#fff' stroke='none'/>\
         <path d='M19 92Q23 100 28 92Z' fill='#000'/>\
         <g transform='matrix(-1 0 0 1 100 0)'>\
         <path d='M21 14Q18 19 22 23C17 35 22 40 22 45Q16 50 22 55C22 60 17 65 22 77Q18 81 21 86H25Q28 81 24 77C29 65 24 60 24 55Q30 50 24 45C24 40 29 35 24 23Q28 19 25 14Z' fill='#000'/>\
         <path d='M22.5 26Q21.1 32.5 22.5 39Q23.9 32.5 22.5 26M22.5 61Q21.1 67.5 22.5 74Q23.9 67.5 22.5 61M21 50Q23 51.4 25 50Q23 48.6 21 50' fill='#fff' stroke='none'/>\
         <path d='M19 92Q23 100 28 92Z' fill='#000'/>\
         </g>\
         <path d='M17 6H83Q87 10 82 14H18Q13 10 17 6ZM18 86H82Q87 90 83 93H17Q13 90 18 86Z' fill='#000'/>\
         <path d='M18 10Q44 11.8 70 10Q44 8.2 18 10M18 89.5Q44 91.3 70 89.5Q44 87.7 18 89.5' fill='#fff' stroke='none'/>\
         </g>",
    ),
    (
        "mask",
        "<g transform='translate(-2 -1.6) scale(1.04)'>\
         <path d='M24 32C10 26 3 40 9 52C14 62 4 70 6 80L9 76 13 79C10 70 20 61 13 50C9 41 13 33 24 37Z' fill='#000'/>\
         <g transform='matrix(-1 0 0 1 100 0)'>\
         <path d='M24 32C10 26 3 40 9 52C14 62 4 70 6 80L9 76 13 79C10 70 20 61 13 50C9 41 13 33 24 37Z' fill='#000'/>\
         </g>\
         <path d='M50 13Q34 14 21 6C17 40 22 62 33 79Q41 93 50 93Q59 93 67 79C78 62 83 40 79 6Q66 14 50 13Z'/>\
         <path d='M50 13Q66 14 79 6C83 40 78 62 67 79Q59 93 50 93Z' fill='#000' stroke='none'/>\
         <path d='M27 40Q35 29 44 41Q35 45 27 40ZM50 70Q40 70 31 62Q37 81 50 82Z' fill='#000' stroke='none'/>\
         <path d='M73 40Q65 29 56 41Q65 45 73 40ZM50 70Q60 70 69 62Q63 81 50 82Z' fill='#fff' stroke='none'/>\
         <path d='M25 31Q34.9 21.8 46 32Q35.1 16.2 25 31' fill='#000' stroke='none'/>\
         <path d='M75 31Q64.9 16.2 54 32Q65.1 21.8 75 31' fill='#fff' stroke='none'/>\
         <path d='M47 38Q47 50 42 57Q42 61 46 60L50 63M27 63Q29 59 34 58M27 49Q33 53 39 50M45 86L50 87' fill='none' stroke-width='1.2'/>\
         <path d='M53 38Q53 50 58 57Q58 61 54 60L50 63M73 63Q71 59 66 58M73 49Q67 53 61 50M55 86L50 87' fill='none' stroke='#fff' stroke-width='1.2'/>\
         <path d='M23 13Q36 20 50 19' fill='none' stroke-width='.9'/>\
         <path d='M77 13Q64 20 50 19' fill='none' stroke='#fff' stroke-width='1'/>\
         </g>",
    ),
    (
        "crown",
        "<g transform='translate(0 0.6) scale(1.0)'>\
         <path d='M19 72L23 50 31 56 39 42 50 56 61 42 69 56 77 50 81 72Z' fill='#000'/>\
         <path d='M50 32Q48 58 39 58Q31 58 28 37Q29 60 21 60Q13 58 7 40L18 74H50L82 74L93 40Q87 58 79 60Q71 60 72 37Q69 58 61 58Q52 58 50 32Z'/>\
         <circle cx='7' cy='37' r='3.4'/>\
         <circle cx='28' cy='34' r='3.6'/>\
         <g transform='matrix(-1 0 0 1 100 0)'>\
         <circle cx='7' cy='37' r='3.4'/>\
         <circle cx='28' cy='34' r='3.6'/>\
         </g>\
         <path d='M50 11Q42 20 48 29C40 19 34 31 41 34Q42 29 47 33L46 38H50L54 38L53 33Q58 29 59 34C66 31 60 19 52 29Q58 20 50 11Z' fill='#000'/>\
         <path d='M46 32H54' fill='none' stroke='#fff' stroke-width='1'/>\
         <path d='M50 54L53.500 61 50 68 46.500 61Z' fill='#000' stroke='none'/>\
         <path d='M75.7 66.7l7.1-8.5M74.2 71.9l13-15.5M77.3 71.5l7.7-9.2M80.5 71.2l2.5-3' fill='none' stroke-width='.85'/>\
         <path d='M29 63h.1' fill='none' stroke-width='3.2'/>\
         <path d='M70 63h.1' fill='none' stroke-width='3.2'/>\
         <path d='M17 69Q50 77 83 69L81 82Q50 91 19 82Z' fill='#000'/>\
         <ellipse cx='50' cy='79.5' rx='5' ry='3.6' stroke='none'/>\
         <path d='M30 78L35 75 39 79 34 82ZM70 78L65 75L61 79L66 82Z' fill='#fff' stroke='none'/>\
         <path d='M24 77h.1M76 77h.1' fill='none' stroke='#fff' stroke-width='3.4'/>\
         <path d='M18 82Q50 91 82 82Q86 87 81 90Q50 99 19 90Q14 87 18 82Z'/>\
         <path d='M25 85Q22.6 88 25 91Q27.4 88 25 85M37 87Q34.6 90 37 93Q39.4 90 37 87M50 88Q47.6 91 50 94Q52.4 91 50 88M63 87Q60.6 90 63 93Q65.4 90 63 87M75 85Q72.6 88 75 91Q77.4 88 75 85' fill='#000' stroke='none'/>\
         </g>",
    ),
    (
        "ring",
        "<g transform='translate(1.5 2.1) scale(0.97)'>\
         <path d='M19 65a31 31 0 1 0 62 0a31 31 0 1 0-62 0ZM30 65a22 24 0 1 0 44 0a22 24 0 1 0-44 0Z' fill='#000' fill-rule='evenodd'/>\
         <path d='M34 45C17 57 20 84 42 91C25 80 22 61 34 45Z' fill='#fff' stroke='none'/>\
         <path d='M65 49C75 63 72 80 58 87' fill='none' stroke='#fff' stroke-width='.9'/>\
         <path d='M71 49Q80.4 66 72 82Q83.6 66 71 49' fill='#fff' stroke='none'/>\
         <path d='M50 28H34Q34 38 26 45Q38 43 42 46H50L58 46Q62 43 74 45Q66 38 66 28L50 28Z' fill='#000'/>\
         <path d='M32 41Q40 40 39 35Q43 35 44 42M68 41Q60 40 61 35Q57 35 56 42' fill='none' stroke='#fff' stroke-width='1'/>\
         <path d='M39 10H61L70 21 61 33H39L30 21Z'/>\
         <path d='M61 10L70 21H58ZM42 21L50 10 58 21ZM58 21L61 33H50ZM30 21H42L39 33Z' fill='#000' stroke='none'/>\
         <path d='M30 21H70M39 10L42 21 50 33' fill='none' stroke-width='.9'/>\
         <path d='M34 31H66L64 35H36Z'/>\
         <path d='M26 16Q20.9 11.2 14 10Q19.1 14.8 26 16M25 24Q18.2 23 12 26Q18.8 27 25 24M33 9Q31.6 3.8 27 1Q28.4 6.2 33 9M74 16Q80.9 14.8 86 10Q79.1 11.2 74 16M75 24Q81.2 27 88 26Q81.8 23 75 24M67 9Q71.6 6.2 73 1Q68.4 3.8 67 9' fill='#000' stroke='none'/>\
         </g>",
    ),
    (
        "coins",
        "<g transform='translate(-1 -1.8) scale(1.0)'>\
         <path d='M30 19V74C30 81 60 81 60 74V19Z'/>\
         <path d='M52 19V78L60 75V19Z' fill='#000' stroke='none'/>\
         <path d='M30 69c0 7 30 7 30 0M30 64c0 7 30 7 30 0M30 59c0 7 30 7 30 0M30 54c0 7 30 7 30 0M30 49c0 7 30 7 30 0M30 44c0 7 30 7 30 0M30 39c0 7 30 7 30 0M30 34c0 7 30 7 30 0M30 29c0 7 30 7 30 0M30 24c0 7 30 7 30 0' fill='none' stroke-width='1.2'/>\
         <path d='M53 76l6-2.500M53 71l6-2.500M53 66l6-2.500M53 61l6-2.500M53 56l6-2.500M53 51l6-2.500M53 46l6-2.500M53 41l6-2.500M53 36l6-2.500M53 31l6-2.500M53 26l6-2.500' fill='none' stroke='#fff' stroke-width='1'/>\
         <ellipse cx='45' cy='19' rx='15' ry='5.5'/>\
         <ellipse cx='45' cy='19' rx='10' ry='3' fill='none' stroke-width='.9'/>\
         <path d='M41 19h8M47 18l-4 2' fill='none' stroke-width='.9'/>\
         <path d='M63 45V80C63 87 93 87 93 80V45Z'/>\
         <path d='M85 45V84L93 81V45Z' fill='#000' stroke='none'/>\
         <path d='M63 75c0 7 30 7 30 0M63 70c0 7 30 7 30 0M63 65c0 7 30 7 30 0M63 60c0 7 30 7 30 0M63 55c0 7 30 7 30 0M63 50c0 7 30 7 30 0' fill='none' stroke-width='1.2'/>\
         <path d='M86 82l6-2.500M86 77l6-2.500M86 72l6-2.500M86 67l6-2.500M86 62l6-2.500M86 57l6-2.500M86 52l6-2.500' fill='none' stroke='#fff' stroke-width='1'/>\
         <ellipse cx='78' cy='45' rx='15' ry='5.5'/>\
         <ellipse cx='78' cy='45' rx='10' ry='3' fill='none' stroke-width='.9'/>\
         <path d='M74 45h8M80 44l-4 2' fill='none' stroke-width='.9'/>\
         <path d='M5 61V86C5 93 35 93 35 86V61Z'/>\
         <path d='M27 61V90L35 87V61Z' fill='#000' stroke='none'/>\
         <path d='M5 81c0 7 30 7 30 0M5 76c0 7 30 7 30 0M5 71c0 7 30 7 30 0M5 66c0 7 30 7 30 0' fill='none' stroke-width='1.2'/>\
         <path d='M28 88l6-2.500M28 83l6-2.500M28 78l6-2.500M28 73l6-2.500M28 68l6-2.500' fill='none' stroke='#fff' stroke-width='1'/>\
         <ellipse cx='20' cy='61' rx='15' ry='5.5'/>\
         <ellipse cx='20' cy='61' rx='10' ry='3' fill='none' stroke-width='.9'/>\
         <path d='M16 61h8M22 60l-4 2' fill='none' stroke-width='.9'/>\
         <circle cx='56' cy='76' r='20' fill='#000'/>\
         <circle cx='53.5' cy='76' r='20'/>\
         <circle cx='53.5' cy='76' r='15.5' fill='none' stroke-width='.9'/>\
         <circle cx='53.5' cy='76' r='17.6' fill='none' stroke-width='1.1' stroke-dasharray='.1 3.2'/>\
         <path d='M48 70L46 63 51 66 54 62 57 66 61 64 59 71Q63 78 59 82L63 87Q55 91 47 87L52 84V82Q47 83 47 80V78L44.500 77Z' fill='#000' stroke='none'/>\
         <path d='M48 70.500L59 71M50 74H51.500' fill='none' stroke='#fff' stroke-width='.9'/>\
         <path d='M72 91C72 99 97 99 97 91Z' fill='#000'/>\
         <ellipse cx='84.5' cy='90' rx='12.5' ry='4.2'/>\
         <ellipse cx='84.5' cy='90' rx='7' ry='1.8' fill='none' stroke-width='.9'/>\
         </g>",
    ),
    (
        "gem",
        "<g transform='translate(0.5 0.2) scale(0.99)'>\
         <path d='M28 26H72L92 48 50 96 8 48Z'/>\
         <path d='M72 26L92 48H70ZM30 48L50 26 28 26ZM70 48H92L50 96ZM30 48H50V96Z' fill='#000' stroke='none'/>\
         <path d='M70.5 26l1.3 2.3M67.7 26l3.7 6.4M64.9 26l6.1 10.6M62.2 26l8.5 14.7M59.4 26l10.9 18.9M56.6 26l11.5 20M53.8 26l6.7 11.6M51.1 26l1.9 3.2' fill='none' stroke-width='.85'/>\
         <path d='M50 52.2l1.5-4.2M50 59.8l4.3-11.8M50 67.4l7.1-19.4M50 75l9.8-27M50 82.6l12.6-34.6M50 90.2l15.4-42.2M55.2 83.6l13-35.6' fill='none' stroke-width='.85'/>\
         <path d='M9.4 49.6l8.7 0M12.1 52.6l8.1 0M14.7 55.6l7.6 0M17.3 58.6l7 0M19.9 61.6l6.4 0M22.6 64.7l5.9 0M25.2 67.7l5.3 0M27.8 70.7l4.8 0M30.4 73.7l4.2 0M33.1 76.7l3.6 0M35.7 79.7l3.1 0M38.3 82.7l2.5 0M40.9 85.7l1.9 0M43.6 88.7l1.4 0M46.2 91.7l.8 0' fill='none' stroke-width='.85'/>\
         <path d='M8 48H92M28 26L30 48 50 96 70 48 50 26' fill='none' stroke-width='1.3'/>\
         <path d='M84 51Q71.4 63.2 62 78Q74.6 65.8 84 51M44 52Q44 66.3 48 80Q48 65.7 44 52M76 36Q76.2 41.3 80 45Q79.8 39.7 76 36' fill='#fff' stroke='none'/>\
         <path d='M17 11Q17 20 26 20Q17 20 17 29Q17 20 8 20Q17 20 17 11Z' fill='#000'/>\
         <path d='M84 69Q84 76 91 76Q84 76 84 83Q84 76 77 76Q84 76 84 69Z' fill='#000'/>\
         <path d='M50 21Q52.4 12 50 3Q47.6 12 50 21M39 21Q38.2 13.5 33 8Q33.8 15.5 39 21M61 21Q66.2 15.5 67 8Q61.8 13.5 61 21M76 23Q83.2 19.2 87 12Q79.8 15.8 76 23' fill='#000' stroke='none'/>\
         </g>",
    ),
    (
        "bell",
        "<g transform='translate(1.5 1.1) scale(0.97)'>\
         <path d='M42 11a8 8 0 1 0 16 0a8 8 0 1 0-16 0ZM45.5 11a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0Z' fill='#000' fill-rule='evenodd'/>\
         <path d='M40 17H60V23H40Z' fill='#000'/>\
         <path d='M50 21C35 21 30 28 29 42C28 62 24 72 13 80V84H50L87 84L87 80C76 72 72 62 71 42C70 28 65 21 50 21Z' fill='#000'/>\
         <ellipse cx='50' cy='84' rx='37' ry='7.5'/>\
         <ellipse cx='50' cy='84.5' rx='31' ry='4.2' fill='#000' stroke='none'/>\
         <path d='M52 83L54 89C48 99 65 100 60 89L57 83Z' fill='none' stroke='#fff' stroke-width='3.8'/>\
         <path d='M52 83L54 89C48 99 65 100 60 89L57 83Z' fill='#000'/>\
         <path d='M38 42Q32.7 58.6 28 72Q41.3 61.4 38 42' fill='#fff' stroke='none'/>\
         <path d='M35 31Q38.2 26.6 44 24Q35.8 23.4 35 31' fill='#fff' stroke='none'/>\
         <path d='M30 35Q50 29 70 35M30 40Q50 34 70 40M23 72Q50 63 77 72' fill='none' stroke='#fff' stroke-width='1'/>\
         <path d='M36 36h.1M43 35h.1M50 34.5h.1M57 35h.1M64 36h.1' fill='none' stroke='#fff' stroke-width='1.4'/>\
         <path d='M62.2 45.7l5.8-1.6M62.4 48.7l5.8-1.6M62.7 51.7l5.9-1.6M63 54.8l6.2-1.6M63.3 57.8l6.5-1.7M63.6 60.8l7-1.9M63.9 63.8l7.7-2.1M68.1 65.8l4.7-1.3' fill='none' stroke='#fff' stroke-width='.85'/>\
         <path d='M21 34Q13.2 45.6 16 59Q16.8 46.4 21 34M13 37Q5.3 46.6 8 57Q8.7 47.4 13 37M79 34Q83.2 46.4 84 59Q86.8 45.6 79 34M87 37Q91.3 47.4 92 57Q94.7 46.6 87 37' fill='#000' stroke='none'/>\
         </g>",
    ),
    (
        "skull",
        "<g transform='translate(0 -1) scale(1.0)'>\
         <path d='M29 62H71L68 82H32Z' fill='#000'/>\
         <path d='M50 83Q38 83 33 76L31 64 26 62Q25 79 32 86Q39 97 50 96Q61 97 68 86Q75 79 74 62L69 64L67 76Q62 83 50 83Z'/>\
         <path d='M50 5C26 5 14 21 17 40Q18 47 21 51Q16 62 26 65Q34 65 35 73Q42 77 50 77Q58 77 65 73Q66 65 74 65Q84 62 79 51Q82 47 83 40C86 21 74 5 50 5Z'/>\
         <path d='M26 43Q33 36 45 43Q46 54 35 56Q24 56 26 43ZM74 43Q67 36 55 43Q54 54 65 56Q76 56 74 43ZM50 52Q46 56 44 64Q46 68 50 64Q54 68 56 64Q54 56 50 52Z' fill='#000' stroke='none'/>\
         <path d='M39 71V75M44.500 72V76M39 82V86M44.500 83V88M22 29Q26 35 22 47M26 60Q32 59 36 63M61 71L61 75M55.5 72L55.5 76M61 82L61 86M55.5 83L55.5 88M78 29Q74 35 78 47M74 60Q68 59 64 63M50 72V77M50 83V88' fill='none' stroke-width='1.1'/>\
         <path d='M35 71Q50 73 65 71M35 84Q50 92 65 84M56 5L53 13 58 18 55 25M58 18L64 19' fill='none' stroke-width='.9'/>\
         <path d='M26 38Q36.9 32.5 47 39Q37.1 29.5 26 38M74 38Q62.9 29.5 53 39Q63.1 32.5 74 38' fill='#000' stroke='none'/>\
         <path d='M68 10Q88 22 82 43L79 50Q84 24 68 10Z' fill='#000' stroke='none'/>\
         <path d='M68.1 13.9l1-.7M69.3 15.9l1.7-1.2M70.3 18l2.4-1.7M71.2 20.1l3.1-2.2M71.9 22.4l3.7-2.6M72.5 24.8l4.4-3.1M72.9 27.4l5.1-3.6M73.1 30l5.8-4.1M73.1 32.9l6.5-4.5M74.4 34.8l5.6-4M76.6 36l3.6-2.6M78.8 37.3l1.4-1' fill='none' stroke-width='.85'/>\
         <path d='M72.1 71.1l.9 .3M70.4 73l2.3 .8M68.7 74.9l3.5 1.3M67 76.9l4.5 1.6M65.6 78.9l4.9 1.8M64.7 81.2l4.7 1.7M63.8 83.4l4.2 1.5M62.9 85.6l3.5 1.3M62.1 87.9l2.7 1M61.2 90.1l1.6 .6' fill='none' stroke-width='.85'/>\
         </g>",
    ),
    (
        "coffin",
        "<g transform='translate(-1.4 3.2) scale(0.91)'>\
         <g transform='rotate(14 50 50)'>\
         <path d='M41 3L64 3 71 7 83 32 69 98H44L37 94Z' fill='#000'/>\
         <path d='M38 2H62L74 28 61 94H39L26 28Z'/>\
         <path d='M40.500 6H59.500L69.500 28.500 57.500 90H42.500L30.500 28.500Z' fill='#000' stroke='none'/>\
         <path d='M50 15H46L48 27 38 25V33L48 31 46.500 62H50L53.5 62L52 31L62 33L62 25L52 27L54 15L50 15Z' fill='#fff' stroke='none'/>\
         <path d='M39.5 4h.1M60.5 4h.1M28.5 28h.1M71.5 28h.1M34.5 59h.1M65.5 59h.1M41 92h.1M59 92h.1' fill='none' stroke-width='1.5'/>\
         <path d='M75 29L81 32M75 41Q79 47 73 52M70 67Q74 73 68 78M62 95L66 97' fill='none' stroke='#fff' stroke-width='1.1'/>\
         <path d='M38 38Q39.8 59.2 44 80Q42.2 58.8 38 38M61 38Q57.3 58.9 56 80Q59.7 59.1 61 38M50 68Q48.8 77 50 86Q51.2 77 50 68' fill='#fff' stroke='none'/>\
         </g>\
         </g>",
    ),
    (
        "tombstone",
        "<g transform='translate(-1 -2.7) scale(1.02)'>\
         <g transform='rotate(-5 50 50)'>\
         <path d='M30 90V24Q42 5 58 7Q72 9 75 25L83 29V90Z' fill='#000'/>\
         <path d='M20 90V27H27C28 1 68 1 69 27H76V90Z'/>\
         <path d='M24 86V31H31C30 6 66 6 65 31H72V86' fill='none' stroke-width='.9'/>\
         <g transform='translate(-2 0)'>\
         <path d='M50 20C39 20 38 33 44 37V42H50L56 42L56 37C62 33 61 20 50 20Z' fill='#000' stroke='none'/>\
         <path d='M43.6 30a2.4 2.4 0 1 0 4.8 0a2.4 2.4 0 1 0-4.8 0ZM51.6 30a2.4 2.4 0 1 0 4.8 0a2.4 2.4 0 1 0-4.8 0ZM50 33L48.500 36H51.500Z' fill='#fff' stroke='none'/>\
         <path d='M48 39V42M52 39V42' fill='none' stroke='#fff' stroke-width='.8'/>\
         <path d='M43 44Q36 36 28 36Q29 42 33 43L31 44Q35 48 39 47L38 49Q44 51 49 46ZM57 44Q64 36 72 36Q71 42 67 43L69 44Q65 48 61 47L62 49Q56 51 51 46Z' fill='#000' stroke='none'/>\
         </g>\
         <path d='M32 57H42M46 57H62M34 64H51M55 64H62M38 71H58M44 78H52' fill='none' stroke-width='1.8'/>\
         <path d='M76 50L68 54 70 59 67 63' fill='none' stroke-width='1.1'/>\
         <path d='M24 73.9l.9-.9M24 77.3l2.5-2.5M24 80.7l4-4M24 84l5.6-5.6M24 87.4l7.2-7.2M26.8 88l6-6M30.2 88l4.1-4.1M33.6 88l2.3-2.3' fill='none' stroke-width='.85'/>\
         <path d='M78 33.2l4 2.3M78 37.8l4 2.3M78 42.5l4 2.3M78 47.1l4 2.3M78 51.7l4 2.3M78 56.3l4 2.3M78 60.9l4 2.3M78 65.6l4 2.3M78 70.2l4 2.3M78 74.8l4 2.3M78 79.4l4 2.3M78 84l3.4 2' fill='none' stroke='#fff' stroke-width='.85'/>\
         </g>\
         <path d='M6 96Q10 90 15 89L11 78 19 87 20 75 24 87Q32 85 37 86L40 80 42 86Q56 84 68 86L71 79 73 87 82 76 80 88 90 82 87 90Q92 92 94 96Z' fill='none' stroke='#fff' stroke-width='3.8'/>\
         <path d='M6 96Q10 90 15 89L11 78 19 87 20 75 24 87Q32 85 37 86L40 80 42 86Q56 84 68 86L71 79 73 87 82 76 80 88 90 82 87 90Q92 92 94 96Z' fill='#000'/>\
         <path d='M20 93Q32.1 90.4 44 91Q31.9 87.6 20 93M50 92Q66 90.4 80 93Q66 87.6 50 92' fill='#fff' stroke='none'/>\
         </g>",
    ),
    (
        "bones",
        "<g transform='translate(-0.6 1.9) scale(1.01)'>\
         <g transform='rotate(-48 50 50)'>\
         <path d='M46 22Q45 11 41 7C35-2 46-8 50-1C55-9 66-2 59 7Q55 11 54 22Q53 50 54 78Q55 89 60 93C66 102 54 108 50 101C45 108 34 102 41 93Q45 89 46 78Q47 50 46 22Z' fill='none' stroke='#fff' stroke-width='5'/>\
         <path d='M46 22Q45 11 41 7C35-2 46-8 50-1C55-9 66-2 59 7Q55 11 54 22Q53 50 54 78Q55 89 60 93C66 102 54 108 50 101C45 108 34 102 41 93Q45 89 46 78Q47 50 46 22Z'/>\
         <path d='M54 18Q50 50 54 82Q54 92 58 96Q59 101 54 103C66 105 62 92 57 88Q53 80 54.500 50Z' fill='#000' stroke='none'/>\
         <path d='M52.5 14Q49.2 50 52.5 88Q52.8 50 52.5 14M50-1Q47.7 3.3 49 8Q51.3 3.7 50-1M50 101Q51.3 96.3 49 92Q47.7 96.7 50 101M57-3Q59.2 2.6 54 11Q62.8 3.4 57-3' fill='#000' stroke='none'/>\
         <path d='M50 18L53 17M50 21L53 20M50 24L53 23M50 76L53 75M50 79L53 78M50 82L53 81M43 4L45 7' fill='none' stroke-width='.8'/>\
         </g>\
         <g transform='rotate(48 50 50)'>\
         <path d='M46 22Q45 11 41 7C35-2 46-8 50-1C55-9 66-2 59 7Q55 11 54 22Q53 50 54 78Q55 89 60 93C66 102 54 108 50 101C45 108 34 102 41 93Q45 89 46 78Q47 50 46 22Z' fill='none' stroke='#fff' stroke-width='5'/>\
         <path d='M46 22Q45 11 41 7C35-2 46-8 50-1C55-9 66-2 59 7Q55 11 54 22Q53 50 54 78Q55 89 60 93C66 102 54 108 50 101C45 108 34 102 41 93Q45 89 46 78Q47 50 46 22Z'/>\
         <path d='M54 18Q50 50 54 82Q54 92 58 96Q59 101 54 103C66 105 62 92 57 88Q53 80 54.500 50Z' fill='#000' stroke='none'/>\
         <path d='M52.5 14Q49.2 50 52.5 88Q52.8 50 52.5 14M50-1Q47.7 3.3 49 8Q51.3 3.7 50-1M50 101Q51.3 96.3 49 92Q47.7 96.7 50 101M57-3Q59.2 2.6 54 11Q62.8 3.4 57-3' fill='#000' stroke='none'/>\
         <path d='M50 18L53 17M50 21L53 20M50 24L53 23M50 76L53 75M50 79L53 78M50 82L53 81M43 4L45 7' fill='none' stroke-width='.8'/>\
         </g>\
         </g>",
    ),
    (
        "cauldron",
        "<g transform='translate(1.5 2.1) scale(0.97)'>\
         <path d='M37 29C27 21 42 17 36 7C49 15 34 21 37 29ZM51 28C41 17 58 14 52 2C66 13 49 19 51 28ZM64 29C59 22 70 20 68 12C76 21 63 23 64 29Z' fill='#000'/>\
         <path d='M6 52a7 7 0 1 0 14 0a7 7 0 1 0-14 0ZM8.5 52a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0Z' fill='#000' fill-rule='evenodd'/>\
         <path d='M25 76L19 94H25L35 82Z' fill='#000'/>\
         <g transform='matrix(-1 0 0 1 100 0)'>\
         <path d='M6 52a7 7 0 1 0 14 0a7 7 0 1 0-14 0ZM8.5 52a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0Z' fill='#000' fill-rule='evenodd'/>\
         <path d='M25 76L19 94H25L35 82Z' fill='#000'/>\
         </g>\
         <path d='M50 40H24C6 58 18 86 50 86C82 86 94 58 76 40L50 40Z' fill='#000'/>\
         <path d='M20 36Q50 30 80 36Q85 40 79 43Q50 50 21 43Q15 40 20 36Z'/>\
         <path d='M24 38Q50 33 76 38Q50 45 24 38Z' fill='#000' stroke='none'/>\
         <circle cx='43' cy='36' r='3.5' stroke-width='1'/>\
         <circle cx='58' cy='37' r='2.5' stroke-width='1'/>\
         <path d='M27 50Q15.4 63.4 30 74Q22.6 62.6 27 50' fill='#fff' stroke='none'/>\
         <path d='M33 53Q52 57 80 51' fill='none' stroke='#fff' stroke-width='1'/>\
         <path d='M73.5 59.7l6.4-2.3M72.7 62.8l6.9-2.5M71.8 65.8l6.9-2.5M71 68.9l6.4-2.3M70.1 72l5-1.8M69.3 75.1l1.8-.7' fill='none' stroke='#fff' stroke-width='.85'/>\
         <path d='M34 96Q27 88 35 80Q35 86 40 86Q38 78 47 71Q45 80 51 83Q56 80 55 75Q63 81 61 88Q66 86 67 82Q73 91 65 96Z'/>\
         <path d='M43 96Q42 91 47 86Q48 92 52 92L55 88Q58 93 56 96Z' fill='#000' stroke='none'/>\
         </g>",
    ),
    (
        "bottle",
        "<g transform='translate(-1.3 1.1) scale(0.98)'>\
         <path d='M44 14L43 4Q50 2 57 4L56 14Z'/>\
         <path d='M53 6V11M50 6V8' fill='none' stroke-width='.9'/>\
         <path d='M50 16H44Q44 32 41 41C22 48 21 62 24 88Q25 96 50 96Q75 96 76 88C79 62 78 48 59 41Q56 32 56 16L50 16Z' fill='#000'/>\
         <path d='M41 13H59V19H41Z'/>\
         <path d='M44 24H56M44 27H56' fill='none' stroke='#fff' stroke-width='1'/>\
         <path d='M41 46Q26.8 50.6 28 66Q31.2 53.4 41 46M47 30Q43.9 34.7 46 40Q49.1 35.3 47 30M28 71Q25.9 79.7 29 88Q31.1 79.3 28 71' fill='#fff' stroke='none'/>\
         <path d='M36 61Q53 65 70 60L71 82Q53 88 36 83Z'/>\
         <path d='M39 65Q53 68 67 64V80Q53 85 39 81Z' fill='none' stroke-width='.8'/>\
         <path d='M44 72Q47 69 48 73Q51 69 53 73Q57 70 62 72M47 78H59' fill='none' stroke-width='1.2'/>\
         <path d='M34 90Q52 96.4 71 89Q52 93.6 34 90' fill='#fff' stroke='none'/>\
         <path d='M57 25Q68 25 70 34' fill='none'/>\
         <path d='M67 34L72 31 82 43 75 48Z'/>\
         <path d='M73 38L77 43' fill='none' stroke-width='.9'/>\
         </g>",
    ),
    (
        "jar",
        "<g transform='translate(2.5 3.1) scale(0.95)'>\
         <path d='M36 22C12 12 11 36 25 46L27 42C16 32 19 20 35 27Z' fill='#000'/>\
         <g transform='matrix(-1 0 0 1 100 0)'>\
         <path d='M36 22C12 12 11 36 25 46L27 42C16 32 19 20 35 27Z' fill='#000'/>\
         </g>\
         <path d='M50 16H35Q40 27 33 33C8 46 22 76 37 89L34 95Q42 97 50 97Q58 97 66 95L63 89C78 76 92 46 67 33Q60 27 65 16L50 16Z' fill='#000'/>\
         <path d='M31 13H69Q71 18 66 19H34Q29 18 31 13Z'/>\
         <path d='M35 12Q41 7 47 7C42-1 58-1 53 7Q59 7 65 12Z' fill='#000'/>\
         <path d='M20.500 50Q50 58 79.500 50Q80 58 78 65Q50 74 22 65Q20 58 20.500 50Z'/>\
         <path d='M24 63C24 52 35 54 33 60Q31 62 29 60M24 63Q34 68 38 61C40 55 49 56 47 62Q45 64 43 62M38 65Q50 70 53 61C56 55 63 57 61 62Q59 64 57 62M53 66Q64 68 67 59C70 53 77 55 75 60Q73 62 71 60' fill='none' stroke-width='1.2'/>\
         <path d='M28 70Q31.3 81.3 41 87Q34.7 78.7 28 70M39 72Q39 80.8 45 87Q43 79.2 39 72M72 70Q65.3 78.7 59 87Q68.7 81.3 72 70M61 72Q57 79.2 55 87Q61 80.8 61 72M50 73Q47.8 80.5 50 88Q52.2 80.5 50 73M38 35Q26.4 37.4 26 47Q29.6 40.6 38 35M42 22Q39.8 26.5 42 31Q44.2 26.5 42 22' fill='#fff' stroke='none'/>\
         <path d='M38 91H62M35 46Q54 50 76 46' fill='none' stroke='#fff' stroke-width='1'/>\
         </g>",
    ),
    (
        "barrel",
        "<g transform='translate(-1 -2.3) scale(1.02)'>\
         <path d='M26 14C13 38 13 66 26 89Q50 102 74 89C87 66 87 38 74 14Z'/>\
         <path d='M68 17Q82 54 68 92L74 89C87 66 87 38 74 14Z' fill='#000' stroke='none'/>\
         <path d='M63.3 21.3l6.1-2.2M63.9 23.6l6.2-2.3M64.4 26l6.4-2.3M64.9 28.4l6.6-2.4M65.4 30.8l6.8-2.5M65.8 33.2l7-2.5M66.1 35.6l7.1-2.6M66.5 38l7.3-2.7M66.7 40.5l7.4-2.7M67 42.9l7.6-2.7M67.2 45.4l7.7-2.8M67.3 47.9l7.8-2.8M67.4 50.4l7.9-2.9M67.5 53l7.9-2.9M67.5 55.5l8-2.9M67.5 58.1l8-2.9M67.4 60.7l8-2.9M67.3 63.3l8-2.9M67.1 65.9l8-2.9M66.9 68.5l8-2.9M66.7 71.2l7.9-2.9M66.4 73.8l7.8-2.8M66 76.5l7.6-2.8M65.6 79.2l7.5-2.7M65.2 81.9l7.3-2.6M64.7 84.6l7-2.6M64.2 87.4l6.8-2.5M63.6 90.1l6.4-2.3M63 92.9l6.1-2.2' fill='none' stroke-width='.85'/>\
         <path d='M33 19Q22 54 33 92M44 21Q40 54 44 95M56 21Q59 54 56 95M64 19Q72 54 64 93' fill='none' stroke-width='1.1'/>\
         <path d='M23 47Q22.5 55.1 24 63Q24.5 54.9 23 47M34 48Q33.5 54.1 35 60Q35.5 53.9 34 48M38 54Q37 61 38 68Q39 61 38 54' fill='#000' stroke='none'/>\
         <path d='M23 22Q50 36 77 22L79 27Q50 42 21 27ZM18 36Q50 51 82 36L82.500 40Q50 55 17.500 40ZM17.500 65Q50 79 82.500 65L81.500 69Q50 83 18.500 69ZM21 78Q50 93 79 78L77 83Q50 98 23 83Z' fill='#000'/>\
         <path d='M30 28h.1M43 31.5h.1M57 31.5h.1M30 84h.1M43 87.5h.1M57 87.5h.1' fill='none' stroke='#fff' stroke-width='1.4'/>\
         <ellipse cx='50' cy='14' rx='24' ry='8'/>\
         <ellipse cx='50' cy='14.5' rx='20' ry='5.5' fill='none' stroke-width='.9'/>\
         <path d='M30 14Q50 2 70 14Q50 8 30 14Z' fill='#000' stroke='none'/>\
         <path d='M37 18L45 10M48 20L57 10M59 19L65 12' fill='none' stroke-width='.9'/>\
         <circle cx='50' cy='60' r='3.2' fill='#000'/>\
         </g>",
    ),
    (
        "bucket",
        "<g transform='translate(0.5 0.2) scale(0.99)'>\
         <path d='M19 45C15-8 85-8 81 45H79.500C82-4 18-4 20.500 45Z' fill='#000'/>\
         <path d='M41 4H59Q62 7 59 10H41Q38 7 41 4Z'/>\
         <path d='M45 8H56' fill='none' stroke-width='.9'/>\
         <path d='M20 42L28 90Q50 102 72 90L80 42Z'/>\
         <path d='M74 46L68 92 72 90 80 42Z' fill='#000' stroke='none'/>\
         <path d='M65.9 51.5l8.1-2.9M65.6 54.1l7.9-2.9M65.4 56.7l7.8-2.8M65.1 59.4l7.7-2.8M64.9 62l7.6-2.8M64.7 64.7l7.4-2.7M64.4 67.3l7.3-2.7M64.2 69.9l7.2-2.6M63.9 72.6l7.1-2.6M63.7 75.2l6.9-2.5M63.5 77.9l6.8-2.5M63.2 80.5l6.7-2.4M63 83.1l6.5-2.4M62.7 85.8l6.4-2.3M62.5 88.4l6.3-2.3M62.3 91.1l6.2-2.2M62 93.7l6-2.2' fill='none' stroke-width='.85'/>\
         <path d='M31 48L36 93M43 51L45 95M56 51L55 95M66 49L62 94' fill='none' stroke-width='1.1'/>\
         <path d='M37 67Q37 72.7 39 78Q39 72.3 37 67M50 69Q49 74.5 50 80Q51 74.5 50 69M29 66Q29 71.2 31 76Q31 70.8 29 66' fill='#000' stroke='none'/>\
         <path d='M22 54Q50 68 78 54L77 59Q50 73 23 59ZM26 79Q50 92 74 79L73.500 84Q50 97 27 84Z' fill='#000'/>\
         <path d='M31 60h.1M44 63.5h.1M57 63.5h.1M35 85h.1M50 88h.1' fill='none' stroke='#fff' stroke-width='1.5'/>\
         <ellipse cx='50' cy='42' rx='30' ry='9.5'/>\
         <ellipse cx='50' cy='42' rx='26.5' ry='6.8' fill='#000' stroke='none'/>\
         <path d='M30 43Q42.1 39.5 56 41Q41.9 36.5 30 43M42 45Q56.2 48.5 70 42Q55.8 45.5 42 45' fill='#fff' stroke='none'/>\
         <path d='M17 40H22L23 51H18Z' fill='#000'/>\
         <circle cx='20' cy='44' r='1.1' stroke='none'/>\
         <g transform='matrix(-1 0 0 1 100 0)'>\
         <path d='M17 40H22L23 51H18Z' fill='#000'/>\
         <circle cx='20' cy='44' r='1.1' stroke='none'/>\
         </g>\
         </g>",
    ),
    (
        "sack",
        "<g transform='translate(-0.5 -1.4) scale(1.0)'>\
         <path d='M42 28Q39 18 30 12Q36 5 43 10Q49 1 56 8Q65 3 71 11Q60 18 58 28Z'/>\
         <path d='M46 27Q45.4 18.9 41 12Q41.6 20.1 46 27M51 26Q53.5 18.1 52 10Q49.5 17.9 51 26M55 27Q58.7 18 64 11Q55.3 16 55 27' fill='#000' stroke='none'/>\
         <path d='M42 30C24 40 14 60 17 80Q17 87 11 94Q18 97 25 94Q50 99 76 94Q83 98 90 93Q83 88 84 79C86 58 74 40 58 30Z'/>\
         <path d='M62 33C86 50 85 72 84 80Q83 88 90 93Q83 98 76 94Q56 98 40 96C82 92 84 62 62 33Z' fill='#000' stroke='none'/>\
         <path d='M67.8 54.4l1-.8M68.2 57.3l1.7-1.4M68.3 60.5l2.5-2.1M68.2 63.8l3.5-3M67.7 67.5l4.8-4.1M66.6 71.7l6.6-5.5M64.2 77l9.4-7.9M48.6 93.3l25.1-21.1M53.3 92.7l20.1-16.9M58 92l14.1-11.8' fill='none' stroke-width='.85'/>\
         <path d='M44 34Q30.2 41.7 28 56Q33.8 44.3 44 34M48 35Q40.9 43.4 43 53Q45.1 44.6 48 35M54 35Q56.9 43.6 59 53Q61.1 42.4 54 35M17 91Q25.5 89.6 27 82Q22.5 86.4 17 91' fill='#000' stroke='none'/>\
         <path d='M32 66L48 64 50 79 34 82Z' stroke-width='1.1'/>\
         <path d='M36 63V68M43 62V67M46 69H51M47 75H52M39 79V84M45 78V83M30 72H35M31 78H36' fill='none' stroke-width='.9'/>\
         <path d='M40 30Q50 33 60 29' fill='none' stroke-width='5.8'/>\
         <path d='M40 30Q50 33 60 29' fill='none' stroke='#fff' stroke-width='3'/>\
         <path d='M40.8 28.5l1.2 3.7M43.6 29.2l1.6 3.6M46.4 29.6l1.9 3.4M49.2 29.6l2.3 3.2M52 29.4l2.6 2.9M54.8 28.9l2.9 2.6M57.6 28.2l3.1 2.4' fill='none' stroke-width='1.1'/>\
         <path d='M60 29Q75 27 79 41L76 42Q72 31 60 31Z' fill='#000'/>\
         </g>",
    ),
    (
        "loaf",
        "<g transform='translate(1 1.3) scale(0.98)'>\
         <path d='M3 84Q50 76 97 84V89Q50 103 3 89Z' fill='#000'/>\
         <path d='M7 88Q50 99 93 88' fill='none' stroke='#fff' stroke-width='0.9'/>\
         <path d='M8 72C5 48 30 35 54 37C76 38 92 52 90 72Q88 86 50 87Q12 87 8 72Z'/>\
         <path d='M8 70C6 48 30 35 54 37C76 38 91 52 90 70Q50 86 8 70Z' fill='#000'/>\
         <path d='M34 43q-16 8.4-12 26 6.9-12.6 12-26M52 41q-16.8 12.1-11 32 7.4-15.3 11-32M69 45q-12.7 11.7-7 28 6.9-13.2 7-28M81 54q-4 7.1-2 15 4-7.1 2-15' stroke='none'/>\
         <path d='M30 48q-5.6 7-6 16 1.9-8.4 6-16M49 47q-7.2 8.7-7 20 1.5-10.7 7-20M67 51q-3.8 7.5-4 16 1.9-8 4-16' fill='#000' stroke='none'/>\
         <path d='M14 77l3-3M16.9 78.2l2.9-3.4M19.8 79.2l2.8-3.7M22.8 80.2l2.7-4M25.9 81l2.7-4.3M29 81.7l2.6-4.6M32.2 82.3l2.5-4.8M35.4 82.8l2.4-5M38.7 83.1l2.4-5.2M42.1 83.4l2.3-5.3M45.5 83.5l2.3-5.4M49 83.5l2.2-5.5M52.5 83.4l2.2-5.6M56.1 83.1l2.1-5.7M59.8 82.8l2.1-5.7M63.5 82.3l2.1-5.7M67.3 81.7l2.1-5.6M71.1 81l2-5.5M75 80.2l2-5.4M78.9 79.2l2-5.3M82.9 78.2l2-5.2M87 77l2-5' fill='none' stroke-width='0.8'/>\
         <path d='M36 60h.1M34 68h.1M56 54h.1M53 64h.1M55 71h.1M74 62h.1M16 61h.1' fill='none' stroke='#fff' stroke-width='1.3'/>\
         <path d='M33 33C24 25 37 21 32 12C43 22 29 25 33 33ZM51 31C41 21 56 16 50 5C63 17 47 22 51 31ZM68 34C59 26 72 22 67 13C78 23 64 26 68 34Z' fill='#000' stroke='none'/>\
         </g>",
    ),
    (
        "apple",
        "<g transform='translate(-0.7 -0.6) scale(1.01)'>\
         <path d='M50 34C30 18 6 34 14 62C19 82 34 100 49 93C66 101 83 80 87 60C93 32 68 19 50 34Z' fill='#000'/>\
         <path d='M31 35Q9.2 44.5 23 66Q20.8 47.5 31 35' fill='#fff' stroke='none'/>\
         <path d='M35 43Q25 51.6 30 65Q29 52.4 35 43M26 72Q28.4 83.2 38 87Q31.6 80.8 26 72M37 35Q50 47 64 35Q50 43 37 35' fill='#fff' stroke='none'/>\
         <path d='M81 48Q81.9 67.6 67 86Q84.1 68.4 81 48M76 58Q72.9 71.4 62 85Q75.1 72.6 76 58' fill='#fff' stroke='none'/>\
         <path d='M49 37Q49 22 39 12L44 9Q53 22 51 37Z' fill='none' stroke='#fff' stroke-width='3.8'/>\
         <path d='M49 37Q49 22 39 12L44 9Q53 22 51 37Z' fill='#000'/>\
         <path d='M51 22Q56 0 84 6Q76 28 51 22Z'/>\
         <path d='M51 22Q66 13 79 9M58 18L61 10M65 15L69 8M59 18L67 21M66 14L74 16' fill='none' stroke-width='.9'/>\
         </g>",
    ),
    (
        "mushroom",
        "<g transform='translate(-1.5 -4.7) scale(1.04)'>\
         <path d='M37 48Q38 68 31 86Q30 95 44 95Q58 95 56 85Q51 68 53 48Z'/>\
         <ellipse cx='45' cy='48' rx='38' ry='9'/>\
         <path d='M52.7 46L80.7 50.2M51.8 46L76.4 52.5M50.6 46L70.7 54.1M49.2 46L64.6 55.2M47.7 46L57.7 56M42.3 46L32.3 56M40.8 46L25.4 55.2M39.4 46L19.3 54.1M38.2 46L13.6 52.5M37.3 46L9.3 50.2' fill='none' stroke-width='.9'/>\
         <path d='M38 46L37 61H53L52 46Z'/>\
         <path d='M49.2 67.3l2.8-1M49.5 69.8l2.8-1M49.6 72.3l2.8-1M49.8 74.8l2.9-1.1M49.8 77.3l3.2-1.1M49.7 79.9l3.5-1.3M49.6 82.5l4-1.5M49.3 85.2l4.7-1.7M49 87.8l5.5-2M48.5 90.6l5.9-2.1' fill='none' stroke-width='.85'/>\
         <path d='M37 60Q45 63 53 60L58 69Q53 72 50 69Q45 74 41 70Q36 72 32 68Z'/>\
         <path d='M40 64L38 68M46 65V69M51 64L53 68' fill='none' stroke-width='.9'/>\
         <path d='M6 46C8 22 28 7 46 8C66 8 82 26 84 46Q45 40 6 46Z' fill='#000'/>\
         <path d='M22 28Q24 21 31 22Q33 29 22 31ZM38 15Q45 11 50 16Q46 22 39 19ZM40 31Q46 25 53 31Q52 38 44 37ZM59 20Q66 20 68 28Q60 29 59 20ZM66 35Q73 32 76 39Q69 42 66 35ZM14 38Q17 33 21 37Q19 42 14 40ZM28 36Q32 33 34 37Q31 41 28 38Z' fill='#fff' stroke='none'/>\
         <path d='M74 76Q74 86 68 94H78Q81 86 81 77Z'/>\
         <path d='M63 75C68 56 93 61 93 80Q78 79 63 75Z' fill='#000'/>\
         <path d='M73 70h.1M82 69h.1M86 75h.1' fill='none' stroke='#fff' stroke-width='3'/>\
         <path d='M14 96L20 93 17 83 25 92 26 82 30 93Q44 97 57 92L62 84 62 93 82 93 88 87 87 96Z' fill='#000'/>\
         </g>",
    ),
    (
        "tree",
        "<g transform='translate(2.3 2.1) scale(0.97)'>\
         <path d='M50 8A4 4 0 0 1 60 8A4 4 0 0 1 69 12A4 4 0 0 1 80 14A4 4 0 0 1 83 22A4 4 0 0 1 92 27A4 4 0 0 1 90 35A4 4 0 0 1 91 42A4 4 0 0 1 89 49A4 4 0 0 1 80 54A4 4 0 0 1 76 62A4 4 0 0 1 64 62A4 4 0 0 1 55 67A4 4 0 0 1 44 64A4 4 0 0 1 34 64A4 4 0 0 1 24 61A4 4 0 0 1 19 54A4 4 0 0 1 9 50A4 4 0 0 1 11 42A4 4 0 0 1 5 35A4 4 0 0 1 11 28A4 4 0 0 1 14 21A4 4 0 0 1 20 15A4 4 0 0 1 30 12A4 4 0 0 1 38 7A4 4 0 0 1 50 8Z' fill='#000'/>\
         <path d='M23 33q4 5 9 2q5 5 10 0M58 31q5 5 10 1q5 3 9-2M40 22q5 4 10 0q5 4 9-1' fill='none' stroke='#fff' stroke-width='1.2'/>\
         <path d='M45 12q0 5-5 5q0-4 5-5M53 11q0 5 5 5q0-4-5-5M36 17q0 5-5 5q0-4 5-5M64 16q0 5 5 5q0-4-5-5M28 21q0 5-5 5q0-4 5-5M72 21q0 5 5 5q0-4-5-5M19 29q0 5-5 5q0-4 5-5M81 31q0 5 5 5q0-4-5-5M17 41q0 5-5 5q0-4 5-5M83 42q0 5 5 5q0-4-5-5M26 40q0 5-5 5q0-4 5-5M74 39q0 5 5 5q0-4-5-5M48 27q0 5-5 5q0-4 5-5M24 52q0 5-5 5q0-4 5-5M77 52q0 5 5 5q0-4-5-5M38 26q0 5-5 5q0-4 5-5M62 23q0 5 5 5q0-4-5-5' fill='#fff' stroke='none'/>\
         <path d='M24 96Q42 91 42 74Q42 62 29 50L31 48Q40 53 45 60Q48 50 43 41L46 40 50 47 55 38 57 40Q52 50 55 60Q62 55 68 47L70 49Q58 63 58 74Q58 91 77 96L60 94 56 96 48 94 40 96 38 94Z' fill='none' stroke='#fff' stroke-width='3.8'/>\
         <path d='M24 96Q42 91 42 74Q42 62 29 50L31 48Q40 53 45 60Q48 50 43 41L46 40 50 47 55 38 57 40Q52 50 55 60Q62 55 68 47L70 49Q58 63 58 74Q58 91 77 96L60 94 56 96 48 94 40 96 38 94Z' fill='#000'/>\
         <path d='M46 66Q46.5 81.7 41 91Q49.5 82.3 46 66M51 56Q49 64.4 50 73Q52 64.6 51 56M55 72Q52.6 84.5 61 91Q55.4 83.5 55 72M51 80Q49 85.9 50 92Q52 86.1 51 80' fill='#fff' stroke='none'/>\
         <path d='M12 96H88' fill='none'/>\
         <path d='M18 96Q17.4 91.3 14 88Q14.6 92.7 18 96M20 96Q22.1 92.2 21 88Q18.9 91.8 20 96M82 96Q85.4 92.7 86 88Q82.6 91.3 82 96M80 96Q81.1 92.3 79 89Q77.9 92.7 80 96' fill='#000' stroke='none'/>\
         </g>",
    ),
    (
        "flower",
        "<g transform='translate(0.5 -0.8) scale(0.99)'>\
         <path d='M49 50Q54 74 46 97H49Q57 74 52 50Z' fill='#000'/>\
         <path d='M50 86Q24 90 14 64Q42 62 50 86ZM53 77Q60 55 86 58Q80 82 53 77Z' fill='#000'/>\
         <path d='M47 84Q34 73 21 68M38 77L29 79M32 73L32 68M57 75Q68 66 80 62M64 70L73 72M69 67L69 62' fill='none' stroke='#fff' stroke-width='1'/>\
         <path d='M58.5 14.5Q62.6 8.8 68.8 7.1Q69.1 13.5 65 19.2ZM70.3 35.4Q76.9 37.5 80.4 42.9Q74.4 45.1 67.8 43ZM54 53Q54 60 50 65Q46 60 46 53ZM32.2 43Q25.6 45.1 19.6 42.9Q23.1 37.5 29.7 35.4ZM35 19.2Q30.9 13.5 31.2 7.1Q37.4 8.8 41.5 14.5Z' fill='#000'/>\
         <path d='M50 33L38 18C31 6 45 2 50 7C55 2 69 6 62 18Z'/>\
         <path d='M50 33L60.6 17C69.8 6.6 77.9 18.7 74.7 25C81 28.2 81.5 42.7 68 39.8Z'/>\
         <path d='M50 33L68.5 38.1C81.2 43.7 72.3 55.1 65.3 54C64.2 61 50.5 66 49.1 52.2Z'/>\
         <path d='M50 33L50.9 52.2C49.5 66 35.8 61 34.7 54C27.7 55.1 18.8 43.7 31.5 38.1Z'/>\
         <path d='M50 33L32 39.8C18.5 42.7 19 28.2 25.3 25C22.1 18.7 30.2 6.6 39.4 17Z'/>\
         <path d='M48 26.3Q47.7 20.3 44.6 15.2Q44.9 21.2 48 26.3M50 26Q51.5 18.5 50 11Q48.5 18.5 50 26M52 26.3Q55.1 21.2 55.4 15.2Q52.3 20.3 52 26.3M55.7 29Q61.3 26.9 65.2 22.3Q59.6 24.4 55.7 29M56.7 30.8Q64.3 29.9 70.9 26.2Q63.3 27.1 56.7 30.8M57 32.9Q62.8 34.3 68.6 32.7Q62.8 31.3 57 32.9M55.6 37.2Q59.3 41.9 64.9 44.2Q61.2 39.5 55.6 37.2M54.1 38.7Q57.3 45.6 62.9 50.8Q59.7 43.9 54.1 38.7M52.3 39.6Q52.8 45.6 56.1 50.6Q55.6 44.6 52.3 39.6M47.7 39.6Q44.4 44.6 43.9 50.6Q47.2 45.6 47.7 39.6M45.9 38.7Q40.3 43.9 37.1 50.8Q42.7 45.6 45.9 38.7M44.4 37.2Q38.8 39.5 35.1 44.2Q40.7 41.9 44.4 37.2M43 32.9Q37.2 31.3 31.4 32.7Q37.2 34.3 43 32.9M43.3 30.8Q36.7 27.1 29.1 26.2Q35.7 29.9 43.3 30.8M44.3 29Q40.4 24.4 34.8 22.3Q38.7 26.9 44.3 29' fill='#000' stroke='none'/>\
         <circle cx='50' cy='33' r='7.5' fill='#000'/>\
         <path d='M50 29h.1M53.5 31h.1M53.5 35h.1M50 37h.1M46.5 35h.1M46.5 31h.1M50 33h.1' fill='none' stroke='#fff' stroke-width='1.6'/>\
         </g>",
    ),
    (
        "sheaf",
        "<g transform='translate(4.7 7.2) scale(0.91)'>\
         <path d='M42.7 64Q39 48 25.7 40.8M57.3 64Q61 48 74.3 40.8M45 64Q42.5 48 30 31.4M55 64Q57.5 48 70 31.4M47.5 64Q46.2 48 38.9 24.5M52.5 64Q53.8 48 61.1 24.5M50 64Q50 48 50 21M46.3 64Q44.5 48 37.6 35.4M53.7 64Q55.5 48 62.4 35.4M48.8 64Q48.2 48 45.6 30.3M51.2 64Q51.8 48 54.4 30.3M43.8 64Q40.8 48 32.5 42.8M56.2 64Q59.2 48 67.5 42.8' fill='none' stroke-width='1.7'/>\
         <path d='M27 42C19 45 13 37 11 30 17 30 27 33 27 42M73 42C73 33 83 30 89 30 87 37 81 45 73 42M31 33C23 33 19 23 19 17 25 19 34 25 31 33M69 33C66 25 75 19 81 17 81 23 77 33 69 33M40 26C31 24 31 13 33 7 38 11 45 19 40 26M60 26C55 19 62 11 67 7 69 13 69 24 60 26M50 23C43 18 46 8 50 3 54 8 57 18 50 23' fill='#000'/>\
         <path d='M19 41l5.2-1.3-0.6-5.3M16 39l5.2-1.3-0.6-5.3M12 36l5.2-1.3-0.6-5.3M77 34l-0.6 5.3 5.2 1.3M80 32l-0.6 5.3 5.2 1.3M83 30l-0.6 5.3 5.2 1.3M23 29l5.3 0.3 1-5.2M21 26l5.3 0.3 1-5.2M19 23l5.3 0.3 1-5.2M70 25l1 5.2 5.3-0.3M73 21l1 5.2 5.3-0.3M75 18l1 5.2 5.3-0.3M33 21l4.9 2 2.7-4.6M32 17l4.9 2 2.7-4.6M31 13l4.9 2 2.7-4.6M59 18l2.7 4.6 4.9-2M60 14l2.7 4.6 4.9-2M62 10l2.7 4.6 4.9-2M46 16l4 3.5 4-3.5M46 12l4 3.5 4-3.5M46 8l4 3.5 4-3.5M25 40l-10.6-7.5M75 40l10.6-7.5M29 31l-7.9-10.3M71 31l7.9-10.3M39 24l-4.2-12.3M61 24l4.2-12.3M50 20l0-13' fill='none' stroke='#fff' stroke-width='0.9'/>\
         <path d='M5 30l8.5 3.5-8.4-7.1 9.6 5.5-6.2-6.8M91 25l-6.2 6.8 9.6-5.5-8.4 7.1 8.5-3.5M14 15l7.1 5.9-5.9-9.3 7.5 8.1-3.9-8.4M82 11l-3.9 8.4 7.5-8.1-5.9 9.3 7.1-5.9M29 4l4.8 7.9-2.6-10.7 4.5 10.1-1-9.2M66 2l-1 9.2 4.5-10.1-2.6 10.7 4.8-7.9M47 -2l2 9 1-11 1 11 2-9' fill='none' stroke-width='0.7'/>\
         <path d='M42 62Q40 80 27 93L35 93 37 96 45 95 50 97 55 95 63 96 65 93H73Q60 80 58 62ZM42 58q-15-16.2-24 4 9.8-15.3 24-4M58 58q14.2-11.3 24 4-9-20.2-24-4' fill='#000'/>\
         <path d='M44 69q-4.9 11.8-11 23 8.5-10.1 11-23M46 69q-3.8 12.2-5 25 3.8-12.2 5-25M50 69q-1.9 12.9-1 26 1.9-12.9 1-26M53 69q0.8 12.7 4 25-0.8-12.7-4-25M56 69q1.7 12.1 9 22-5.4-10.6-9-22' stroke='none'/>\
         <path d='M40 60Q50 62 60 60Q62 64 60 67Q50 69 40 67Q38 64 40 60Z'/>\
         <path d='M41 67l3-6M44.8 67.2l3-6.2M48.5 67.5l3-6.5M52.2 67.8l3-6.8M56 68l3-7' fill='none' stroke-width='1.2'/>\
         </g>",
    ),
    (
        "anchor",
        "<g transform='translate(2.5 2.1) scale(0.95)'>\
         <path d='M42 10a8 8 0 1 0 16 0a8 8 0 1 0-16 0ZM45.4 10a4.6 4.6 0 1 0 9.2 0a4.6 4.6 0 1 0-9.2 0Z' fill='#000' fill-rule='evenodd'/>\
         <path d='M50 17H46.500L45.500 76Q44 83 36 81Q24 78 20 67L26 67Q17 60 10 50Q7 63 10 74L14 70Q22 89 42 92L50 98L58 92Q78 89 86 70L90 74Q93 63 90 50Q83 60 74 67L80 67Q76 78 64 81Q56 83 54.5 76L53.5 17L50 17Z' fill='#000'/>\
         <path d='M24 24L50 22 76 24V30L50 32 24 30Z'/>\
         <path d='M31 24V30M42 23V31M58 23V31M69 24V30' fill='none' stroke-width='2'/>\
         <path d='M45 28H55M33 28H39M61 28H67' fill='none' stroke-width='.8'/>\
         <path d='M48.5 35Q46.6 57.5 48 80Q49.9 57.5 48.5 35M19 72Q26.1 87.4 45 88Q27.9 84.6 19 72M81 72Q72.1 84.6 55 88Q73.9 87.4 81 72M12 57Q10.8 62.7 13 68Q14.2 62.3 12 57M88 57Q85.8 62.3 87 68Q89.2 62.7 88 57' fill='#fff' stroke='none'/>\
         <path d='M55 35C72 38 66 47 50 50C32 54 33 61 44 63' fill='none' stroke-width='5.8'/>\
         <path d='M55 35C72 38 66 47 50 50C32 54 33 61 44 63' fill='none' stroke='#fff' stroke-width='3'/>\
         <path d='M56.1 33.5l1.3 3.7M59.8 34.4l.9 3.8M63.6 36.1l-.3 3.9M66.8 39.9l-3.2 2.2M65.6 44.5l-3.8-.7M62.6 47.2l-3.5-1.8M59.2 49l-3.2-2.3M55.6 50.3l-2.9-2.6M52 51.3l-2.7-2.8M48.6 52l-2.9-2.6M45.3 53l-3.1-2.4M42.1 54.1l-3.4-1.9M39.4 55.6l-3.8-1M37.6 57.1l-3.1 2.4M38.2 59.1l.1 3.9M41.1 60.6l1 3.8' fill='none' stroke-width='1.1'/>\
         <path d='M56 66Q69 69 65 77' fill='none' stroke-width='5.8'/>\
         <path d='M56 66Q69 69 65 77' fill='none' stroke='#fff' stroke-width='3'/>\
         <path d='M57.2 64.6l1.1 3.7M60.9 65.7l.5 3.9M64.5 67.7l-.7 3.8M67.4 71.4l-3 2.5M67.3 75.8l-3.8 .8' fill='none' stroke-width='1.1'/>\
         </g>",
    ),
    (
        "ship",
        "<g transform='translate(1.5 1.3) scale(0.98)'>\
         <path d='M50 70V3M25 66V20M76 60V24M20 66L3 52' fill='none'/>\
         <path d='M4 53L25 22 50 8 76 26 91 55M50 48L41 72M50 48L59 72' fill='none' stroke-width='.8'/>\
         <path d='M50 3Q57 1 61 4L69 3Q61 9 50 7ZM25 19L35 21 25 24ZM76 22L86 24 76 27Z' fill='#000'/>\
         <path d='M41 12H60Q56 19 59 26Q48 22 38 26Q36 18 41 12Z'/>\
         <path d='M38 30H65Q58 44 64 59Q48 52 35 59Q28 44 38 30Z'/>\
         <path d='M58.5 32.2l5 0M57.6 34.4l5 0M56.8 36.6l5.1 0M56.2 38.8l5.2 0M55.7 41l5.3 0M55.3 43.2l5.5 0M55.1 45.4l5.6 0M55 47.6l5.8 0M55.1 49.8l6 0M55.3 52l6.1 0M55.6 54.2l6.2 0M57.4 56.4l5 0' fill='none' stroke-width='.85'/>\
         <path d='M43 32Q35 43.8 41 55Q39 44.2 43 32M50 32Q43 43.8 48 54Q47 44.2 50 32M46 13Q41 18.6 44 23Q45 19.4 46 13M53 13Q48 18.8 52 23Q52 19.2 53 13' fill='#000' stroke='none'/>\
         <path d='M17 32H31Q26 43 29 54Q20 50 13 55Q9 42 17 32Z'/>\
         <path d='M23 34Q16 41.6 20 50Q20 42.4 23 34' fill='#000' stroke='none'/>\
         <path d='M68 53L86 27Q84 42 88 51Z'/>\
         <path d='M84 33.3l1.1 0M82.2 35.7l3.2 0M81.7 38.1l4 0M81.4 40.5l4.6 0M81 42.9l5.2 0M80.7 45.3l5.8 0M80.3 47.7l6.4 0' fill='none' stroke-width='.85'/>\
         <path d='M11 62H28L31 69Q50 73 67 67L69 60 93 55 89 69Q88 82 80 88H29Q17 80 16 69Z' fill='#000'/>\
         <path d='M18 71Q50 83 88 69M24 80Q52 89 85 78' fill='none' stroke='#fff' stroke-width='1'/>\
         <path d='M34 79h.1M45 80.5h.1M56 80h.1M67 78.5h.1M74 64h.1M80 63h.1M86 61.5h.1' fill='none' stroke='#fff' stroke-width='2.4'/>\
         <path d='M4 90Q12 91 16 84Q22 92 32 85Q40 93 49 86Q58 93 66 85Q75 92 83 84Q88 91 96 90Q90 96 82 92Q74 98 66 93Q58 98 49 94Q40 98 32 93Q24 98 16 92Q10 96 4 90Z'/>\
         </g>",
    ),
    (
        "rope",
        "<g transform='translate(-4.8 -13.2) scale(1.13)'>\
         <path d='M18 36Q50 18 82 36V66H18Z' fill='#000'/>\
         <path d='M15 56C11 82 89 82 85 56' fill='none' stroke-width='9.4'/><path d='M15 56C11 82 89 82 85 56' fill='none' stroke='#fff' stroke-width='6.6'/>\
         <path d='M18 56l-6 5M18 59l-4 7M20 63l-1 8M22 65l0 8M26 68l2 8M30 69l2 8M34 70l3 7M39 71l4 7M43 72l4 7M48 72l4 7M52 72l5 6M56 72l5 6M61 71l6 6M65 71l6 5M70 69l7 4M74 68l7 3M77 66l8 2M80 64l8-1M82 61l7-4' fill='none' stroke-width='1.4'/>\
         <path d='M15 46C11 72 89 72 85 46' fill='none' stroke-width='9.4'/><path d='M15 46C11 72 89 72 85 46' fill='none' stroke='#fff' stroke-width='6.6'/>\
         <path d='M18 46l-6 5M18 49l-4 7M20 53l-1 8M22 55l0 8M26 58l2 8M30 59l2 8M34 60l3 7M39 61l4 7M43 62l4 7M48 62l4 7M52 62l5 6M56 62l5 6M61 61l6 6M65 61l6 5M70 59l7 4M74 58l7 3M77 56l8 2M80 54l8-1M82 51l7-4' fill='none' stroke-width='1.4'/>\
         <path d='M85 38C85 16 15 16 15 38C15 61 85 61 85 38' fill='none' stroke-width='9.4'/><path d='M85 38C85 16 15 16 15 38C15 61 85 61 85 38' fill='none' stroke='#fff' stroke-width='6.6'/>\
         <path d='M82 39l5-6M82 35l2-8M79 32l0-8M76 30l-1-8M72 28l-2-8M68 27l-3-7M63 26l-3-7M59 25l-4-7M54 25l-4-7M50 25l-5-6M45 25l-5-6M41 25l-5-6M36 26l-6-5M32 27l-6-5M28 28l-7-4M24 30l-7-3M21 32l-8 0M19 35l-7 3M18 37l-6 6M18 41l-3 7M21 44l0 8M24 46l1 8M28 48l2 8M32 50l3 7M36 51l3 7M41 51l4 7M45 52l4 7M50 52l5 6M54 52l5 6M59 51l5 6M63 51l6 5M67 50l6 5M71 49l7 4M75 47l7 3M78 45l8 1M81 42l8-2' fill='none' stroke-width='1.4'/>\
         <path d='M53 46C56 34 68 40 68 58C68 86 50 90 26 89' fill='none' stroke-width='9.4'/><path d='M53 46C56 34 68 40 68 58C68 86 50 90 26 89' fill='none' stroke='#fff' stroke-width='6.6'/>\
         <path d='M50 45l8-1M53 38l7 4M61 36l1 8M66 40l-3 7M69 44l-5 6M70 49l-6 5M71 55l-6 5M71 58l-7 4M71 63l-7 3M70 68l-8 3M69 73l-8 1M67 78l-8 0M63 83l-8-2M59 86l-7-4M55 89l-6-5M50 90l-6-5M45 92l-5-6M40 92l-5-6M36 92l-4-7M31 92l-4-7' fill='none' stroke-width='1.4'/>\
         <path d='M23 85L11 82 16 87 8 89 16 91 12 96 23 93Z'/>\
         <path d='M22 84.5H27V93.5H22Z' fill='#000'/>\
         <path d='M16 87l6 1M16 91l6-1' fill='none' stroke-width='0.8'/>\
         </g>",
    ),
    (
        "cage",
        "<g transform='translate(1.5 2.1) scale(0.97)'>\
         <path d='M44 8a6 6 0 1 0 12 0a6 6 0 1 0-12 0ZM46.4 8a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0Z' fill='#000' fill-rule='evenodd'/>\
         <path d='M21 86V48C21 9 79 9 79 48V86Z'/>\
         <path d='M50 18Q29 22 30 48V86M50 18Q39 24 40 48V86M50 18Q71 22 70 48L70 86M50 18Q61 24 60 48L60 86M50 18V56' fill='none' stroke-width='1.6'/>\
         <path d='M41 20Q50 9 59 20Z' fill='#000'/>\
         <path d='M20 44Q50 50 80 44V48Q50 54 20 48Z' fill='#000'/>\
         <path d='M26 46.5h.1M34 47.2h.1M42 47.8h.1M50 48.5h.1M58 47.8h.1M66 47.2h.1M74 46.5h.1' fill='none' stroke='#fff' stroke-width='1.2'/>\
         <path d='M40 85V64C40 53 60 53 60 64V85Z' stroke-width='2.4'/>\
         <path d='M46.500 57V85M53.500 57V85M40 71H60' fill='none' stroke-width='1.2'/>\
         <path d='M57 68H64V75H57Z' fill='#000'/>\
         <circle cx='60.5' cy='71' r='1.1' stroke='none'/>\
         <path d='M21 76Q30 78 40 78M60 78Q70 78 79 76M25 32Q50 38 75 32' fill='none' stroke-width='1.1'/>\
         <path d='M73 53.6l2.3-1.6M73 56.5l6-4.2M73 59.5l6-4.2M73 62.4l6-4.2M73 65.3l6-4.2M73 68.3l6-4.2M73 71.2l6-4.2M73 74.1l6-4.2M73 77.1l6-4.2M73 80l6-4.2M73 82.9l6-4.2M75.6 84l3.4-2.4' fill='none' stroke-width='.85'/>\
         <path d='M17 84Q50 88 83 84V91L78 92 77 96H71L69 93H31L29 96H23L22 92 17 91Z' fill='#000'/>\
         <path d='M20 88Q45 92.6 72 89Q45 89.4 20 88' fill='#fff' stroke='none'/>\
         </g>",
    ),
    (
        "chain",
        "<g transform='translate(2.4 1) scale(0.94)'>\
         <g transform='translate(14 86)rotate(-66)'>\
         <path d='M-4-11H4A11 11 0 0 1 4 11H-4A11 11 0 0 1-4-11ZM-4-6A6 6 0 0 0-4 6H4A6 6 0 0 0 4-6Z' fill='#000' fill-rule='evenodd'/>\
         <path d='M-11-5Q-8-8.5-4-8.5H5M-4 7.5l-1 2M-1 7.5l-1 2M2 7.5l-1 2M5 7.5l-1 2' fill='none' stroke='#fff' stroke-width='1'/>\
         </g>\
         <g transform='translate(31 56)rotate(-54)'>\
         <path d='M-4-11H4A11 11 0 0 1 4 11H-4A11 11 0 0 1-4-11ZM-4-6A6 6 0 0 0-4 6H4A6 6 0 0 0 4-6Z' fill='#000' fill-rule='evenodd'/>\
         <path d='M-11-5Q-8-8.5-4-8.5H5M-4 7.5l-1 2M-1 7.5l-1 2M2 7.5l-1 2M5 7.5l-1 2' fill='none' stroke='#fff' stroke-width='1'/>\
         </g>\
         <g transform='translate(55 31)rotate(-38)'>\
         <path d='M-4-11H4A11 11 0 0 1 4 11H-4A11 11 0 0 1-4-11ZM-4-6A6 6 0 0 0-4 6H4A6 6 0 0 0 4-6Z' fill='#000' fill-rule='evenodd'/>\
         <path d='M-11-5Q-8-8.5-4-8.5H5M-4 7.5l-1 2M-1 7.5l-1 2M2 7.5l-1 2M5 7.5l-1 2' fill='none' stroke='#fff' stroke-width='1'/>\
         </g>\
         <g transform='translate(85 15)rotate(-18)'>\
         <path d='M-4-11H4A11 11 0 0 1 4 11H-4A11 11 0 0 1-4-11ZM-4-6A6 6 0 0 0-4 6H4A6 6 0 0 0 4-6Z' fill='#000' fill-rule='evenodd'/>\
         <path d='M-11-5Q-8-8.5-4-8.5H5M-4 7.5l-1 2M-1 7.5l-1 2M2 7.5l-1 2M5 7.5l-1 2' fill='none' stroke='#fff' stroke-width='1'/>\
         </g>\
         <path d='M16.8 79.6L26.9 61.7M35.1 50.3L49.5 35.3M60.5 26.7L78.3 17.2' fill='none' stroke='#fff' stroke-width='8.4'/>\
         <path d='M16.8 79.6L26.9 61.7M35.1 50.3L49.5 35.3M60.5 26.7L78.3 17.2' fill='none' stroke-width='6.4'/>\
         <path d='M16.8 79.6L26.9 61.7M35.1 50.3L49.5 35.3M60.5 26.7L78.3 17.2' fill='none' stroke='#fff' stroke-width='1.1'/>\
         </g>",
    ),
    (
        "padlock",
        "<g transform='translate(0 -1.8) scale(1.0)'>\
         <path d='M27 48V30C27-3 73-3 73 30V48H64V30C64 8 36 8 36 30V48Z'/>\
         <path d='M70 46Q75 11.1 54 9Q71 12.9 70 46M34 46Q33.2 24.4 39 16Q28.8 23.6 34 46' fill='#000' stroke='none'/>\
         <path d='M50 43Q42 43 38 41H19Q22 48 18 56C12 80 34 92 50 97C66 92 88 80 82 56Q78 48 81 41L62 41Q58 43 50 43Z' fill='#000'/>\
         <path d='M50 47Q42 47 37 45H24Q25 51 22 57C17 77 35 88 50 92.500C65 88 83 77 78 57Q75 51 76 45L63 45Q58 47 50 47Z' fill='none' stroke='#fff' stroke-width='1'/>\
         <path d='M50 53C38 53 37 63 41 69Q36 80 50 86Q64 80 59 69C63 63 62 53 50 53Z'/>\
         <circle cx='50' cy='64' r='4.4' fill='#000' stroke='none'/>\
         <path d='M48.500 65L46 78H54L51.500 65Z' fill='#000' stroke='none'/>\
         <path d='M29 51h.1M71 51h.1M27 66h.1M73 66h.1M35 80h.1M65 80h.1' fill='none' stroke='#fff' stroke-width='2.8'/>\
         </g>",
    ),
    (
        "scales",
        "<g transform='translate(1 2.1) scale(0.98)'>\
         <path d='M50 4Q45 9 48 13V62Q42 70 47 77Q46 86 33 89L30 95H50L70 95L67 89Q54 86 53 77Q58 70 52 62L52 13Q55 9 50 4Z' fill='#000'/>\
         <path d='M48 64Q44.5 70 48 75Q47.5 70 48 64M36 92Q49 93.5 62 92Q49 90.5 36 92M47 81Q43.9 85.9 40 88Q46.1 88.1 47 81' fill='#fff' stroke='none'/>\
         <g transform='rotate(-8 50 22)'>\
         <path d='M50 18Q38 15 30 20Q22 24 16 19Q13 23 18 25Q26 27 32 24Q40 20 50 25Q60 20 68 24Q74 27 82 25Q87 23 84 19Q78 24 70 20Q62 15 50 18Z' fill='#000'/>\
         </g>\
         <circle cx='50' cy='22' r='4.5'/>\
         <circle cx='50' cy='22' r='1.5' fill='#000' stroke='none'/>\
         <path d='M18 29L4 68M18 29L32 68M82 20L68 58M82 20L96 58' fill='none'/>\
         <path d='M18 29V68M82 20V58' fill='none' stroke-width='.9'/>\
         <path d='M11 68V62H15V59H21V62H25V68Z'/>\
         <path d='M24 62l0 6M22.2 62l0 6M20.4 62l0 6' fill='none' stroke-width='.85'/>\
         <path d='M3 68H33Q30 79 18 79Q6 79 3 68ZM67 58H97Q94 69 82 69Q70 69 67 58Z' fill='#000'/>\
         <path d='M7 71Q10.4 78.7 20 76Q11.6 75.3 7 71M71 61Q74.4 68.7 84 66Q75.6 65.3 71 61' fill='#fff' stroke='none'/>\
         </g>",
    ),
    (
        "scroll",
        "<g transform='translate(-2.5 -3.5) scale(1.05)'>\
         <path d='M16 7H32V23H16C6 23 6 7 16 7Z' fill='#000'/>\
         <path d='M21 19C10 23 10 10 17 11Q21 13 17 16' fill='none' stroke='#fff' stroke-width='1'/>\
         <path d='M17 7H70C84 7 80 30 78 48Q76 66 78 80L32 94C18 92 21 68 24 48C26 30 28 9 17 7Z'/>\
         <path d='M72.4 11.3l1-.5M73 13.6l2.2-1M73.5 16.1l3-1.4M73.8 18.6l3.5-1.6M74.1 21.1l3.8-1.8M74.2 23.7l4.1-1.9M74.3 26.3l4.2-2M74.3 28.9l4.4-2M74.2 31.6l4.5-2.1M74 34.4l4.6-2.1M73.8 37.1l4.7-2.2M73.5 39.9l4.7-2.2M73.2 42.7l4.8-2.2M72.7 45.5l4.9-2.3M72.3 48.4l5-2.3M71.9 51.2l5.1-2.4M71.5 54l5.3-2.5M71.3 56.8l5.5-2.6M71.1 59.6l5.6-2.6M70.9 62.3l5.7-2.7M70.8 65l5.7-2.7M70.8 67.6l5.7-2.6M70.8 70.3l5.6-2.6M70.8 72.9l5.5-2.5M70.9 75.5l5.3-2.5M71.3 78l4.8-2.2' fill='none' stroke-width='.85'/>\
         <path d='M32 94C22 92 24 78 34 78Q42 82 38 92Z' fill='#000'/>\
         <path d='M33 78H84C94 78 94 94 84 94H33C42 92 42 80 33 78Z'/>\
         <path d='M88.7 88l.5 1.2M86.4 88l1.3 3.5M84 88l2.1 5.8M81.7 88l2.2 6M79.3 88l2.2 6M77 88l2.2 6M74.7 88l2.2 6M72.3 88l2.2 6M70 88l2.2 6M67.6 88l2.2 6M65.3 88l2.2 6M63 88l2.2 6M60.6 88l2.2 6M58.3 88l2.2 6M55.9 88l2.2 6M53.6 88l2.2 6M51.3 88l2.2 6M48.9 88l2.2 6M46.6 88l2.2 6M44.2 88l2.2 6M41.9 88l2.2 6M39.7 88.4l2 5.6M38.2 90.7l1.2 3.3M36.7 93l.4 1' fill='none' stroke-width='.85'/>\
         <path d='M33 89Q28 86 32 83' fill='none' stroke='#fff' stroke-width='1'/>\
         <path d='M33 17H43V29H33Z' fill='#000' stroke='none'/>\
         <path d='M36 26Q43 24 39 20Q35 20 37 23' fill='none' stroke='#fff' stroke-width='1'/>\
         <g stroke-dasharray='7 2.6 3 2.6 10 2.6'>\
         <path d='M47 20H69M47 27H69M33 35H68M32 42H67M31 49H66M31 56H52' fill='none' stroke-width='1.3'/>\
         </g>\
         <path d='M31 68Q37 59 36 68Q40 63 42 68L50 66' fill='none' stroke-width='1.1'/>\
         <path d='M58 67L54 76 59 74 61 69 63 75 67 75 63 66Z' fill='#000'/>\
         <circle cx='61' cy='64' r='5' fill='#000'/>\
         <circle cx='61' cy='64' r='2.6' fill='none' stroke='#fff' stroke-width='1'/>\
         </g>",
    ),
    (
        "letter",
        "<g transform='translate(0.8 8.3) scale(0.97)'>\
         <g transform='rotate(-10 50 50)'>\
         <path d='M10 27H94V80H10Z' fill='#000'/>\
         <path d='M7 23H91V76H7Z'/>\
         <path d='M89.6 26.2l0 47.7M87 28.4l0 43.5M84.4 30.6l0 39.3M81.8 32.7l0 35.1M79.2 34.9l0 30.9M76.6 37.1l0 26.7M74 39.3l0 22.5M71.4 41.5l0 18.3M68.8 43.6l0 14.1M66.2 45.8l0 10M63.6 48l0 5.8M61 50.2l0 1.6' fill='none' stroke-width='.85'/>\
         <path d='M7 76L39 50M91 76L59 50' fill='none' stroke-width='1.2'/>\
         <path d='M7 23L49 61 91 23 49 52Z' fill='#000' stroke='none'/>\
         <path d='M7 23H91L49 56Z'/>\
         <path d='M14 27H40M18 30H30M12 60V68M15 58V64' fill='none' stroke-width='.8'/>\
         <path d='M44 60L34 86 41 83 44 89 50 64 56 88 60 82 67 84 55 60Z' fill='none' stroke='#fff' stroke-width='3.8'/>\
         <path d='M44 60L34 86 41 83 44 89 50 64 56 88 60 82 67 84 55 60Z' fill='#000'/>\
         <path d='M49 43Q55 42 58 47Q63 51 60 57Q60 64 53 65Q47 68 42 63Q36 60 38 53Q38 45 45 44Z' fill='none' stroke='#fff' stroke-width='3.8'/>\
         <path d='M49 43Q55 42 58 47Q63 51 60 57Q60 64 53 65Q47 68 42 63Q36 60 38 53Q38 45 45 44Z' fill='#000'/>\
         <circle cx='49' cy='54.5' r='7.5' fill='none' stroke='#fff' stroke-width='1'/>\
         <path d='M49 49L51 53 54.500 54.500 51 56 49 60 47 56 43.500 54.500 47 53Z' fill='#fff' stroke='none'/>\
         </g>\
         </g>",
    ),
    (
        "quill",
        "<g transform='translate(-0.5 1.1) scale(0.98)'>\
         <path d='M39 58C37 36 56 10 92 3Q88 15 80 23L72 25 77 27Q72 36 64 41L56 42 61 45Q52 54 39 58Z'/>\
         <path d='M39 58Q56 25 92 3Q88 15 80 23L72 25 77 27Q72 36 64 41L56 42 61 45Q52 54 39 58Z' fill='#000' stroke='none'/>\
         <path d='M42 52L42 42M46 46L46 34M50 40L51 28M55 34L57 22M60 29L63 17M66 23L69 13M72 18L76 9' fill='none' stroke-width='.9'/>\
         <path d='M47 50L54 47M53 41L64 36M59 34L70 30M69 24L79 19M76 17L84 13' fill='none' stroke='#fff' stroke-width='1'/>\
         <path d='M30 75Q42 44 66 23Q44 48 33 75Z' fill='#000'/>\
         <path d='M22 75H41V79Q52 81 52 94Q32 98 11 94Q11 81 22 79Z' fill='#000'/>\
         <path d='M20 71H43V76H20Z'/>\
         <path d='M23 82Q13.7 83.4 16 92Q18.3 86.6 23 82' fill='#fff' stroke='none'/>\
         <path d='M26 90Q37 91 47 89' fill='none' stroke='#fff' stroke-width='1'/>\
         <path d='M59 94C72 84 70 82 67 87C63 98 78 85 76 91Q78 96 90 90' fill='none'/>\
         </g>",
    ),
    (
        "mirror",
        "<g transform='translate(5.9 3.9) scale(0.9)'>\
         <g transform='rotate(20 50 50)'>\
         <path d='M50 66L44 68Q48 75 47 80C45 89 42 96 47 100Q46 104 50 105Q54 104 53 100C58 96 55 89 53 80Q52 75 56 68L50 66Z' fill='#000'/>\
         <path d='M50 -3Q45 0 45 4C40 -1 33 3 35 8Q24 13 22 27Q15 34 22 41Q24 55 35 61C30 68 39 73 44 68L50 70L56 68C61 73 70 68 65 61Q76 55 78 41Q85 34 78 27Q76 13 65 8C67 3 60-1 55 4Q55 0 50-3Z' fill='#000'/>\
         <ellipse cx='50' cy='35' rx='20.5' ry='24.5' stroke='none'/><ellipse cx='50' cy='35' rx='18.3' ry='22.3' stroke-width='.9'/>\
         <path d='M50 6.8h.1M56.3 7.8h.1M62.1 10.6h.1M67.2 15.1h.1M71 20.9h.1M73.5 27.7h.1M74.3 35h.1M73.5 42.3h.1M71 49.1h.1M67.2 54.9h.1M62.1 59.4h.1M56.3 62.2h.1M50 63.2h.1M43.7 62.2h.1M37.9 59.4h.1M32.8 54.9h.1M29 49.1h.1M26.5 42.3h.1M25.7 35h.1M26.5 27.7h.1M29 20.9h.1M32.8 15.1h.1M37.8 10.6h.1M43.7 7.8h.1' fill='none' stroke='#fff' stroke-width='1.9'/>\
         <path d='M36 35q10.7-7.3 18-18-10.7 7.3-18 18M37 43q12.3-10.7 23-23-12.3 10.7-23 23M48 51q9.2-7.8 17-17-9.2 7.8-17 17' fill='#000' stroke='none'/>\
         <path d='M68 35l-2 1M67.6 38.8l-2.4-0.2M66.9 42.3l-2.6-1.2M65.8 45.4l-2.7-2M64.3 48.2l-2.6-2.6M62.6 50.7l-2.4-2.9M60.4 52.8l-2-3M58 54.5l-1.5-2.9M55.2 55.9l-0.8-2.6M52 57l0-2' fill='none' stroke-width='0.8'/>\
         <path d='M49 81q-1.7 8.5-0.5 17 1.7-8.5 0.5-17M50-1q-1.5 3 0 6 1.5-3 0-6' stroke='none'/>\
         <path d='M40 67q-4-1-2-3M60 67q4-1 2-3' fill='none' stroke='#fff' stroke-width='1'/>\
         <path d='M45 74H55V77H45Z'/>\
         </g>\
         <path d='M16 8 17.4 15.6 25 17 17.4 18.4 16 26 14.6 18.4 7 17 14.6 15.6ZM84 61 85.1 66.9 91 68 85.1 69.1 84 75 82.9 69.1 77 68 82.9 66.9Z' fill='#000' stroke='none'/>\
         </g>",
    ),
    (
        "clock",
        "<g transform='translate(1.5 2.3) scale(0.97)'>\
         <path d='M50 14Q33 14 27 25L20 25L20 30L24 33L24 81L18 86L18 91L21 91L20 96L30 96L33 91L50 91L67 91L70 96L80 96L79 91L82 91L82 86L76 81L76 33L80 30L80 25L73 25Q67 14 50 14Z' fill='#000'/>\
         <path d='M50 2Q45 8 47 11L45 15L50 15L55 15L53 11Q55 8 50 2ZM24 14Q19 20 23 25L25 25Q29 20 24 14ZM76 14Q81 20 77 25L75 25Q71 20 76 14Z' fill='#000'/>\
         <path d='M19 26H29Q50 10 71 26H81V30H70Q50 15 30 30H19Z'/>\
         <circle cx='50' cy='48' r='21' stroke='none'/>\
         <circle cx='50' cy='48' r='19' stroke-width='0.8'/>\
         <path d='M50 31.2L50 36M58.4 33.5L56.8 36.2M64.5 39.6L61.8 41.2M66.8 48L62 48M64.5 56.4L61.8 54.8M58.4 62.5L56.8 59.8M50 64.8L50 60M41.6 62.5L43.2 59.8M35.5 56.4L38.2 54.8M33.2 48L38 48M35.5 39.6L38.2 41.2M41.6 33.5L43.2 36.2' fill='none' stroke-width='1.6'/>\
         <path d='M51 50L43.5 45 42 46 39 40 46 41 45 43 52 47ZM47 52q9-6.3 14-16-9 6.3-14 16' fill='#000' stroke='none'/>\
         <circle cx='50' cy='48' r='1.6' fill='#000'/>\
         <path d='M36 82V78Q50 68 64 78V82Z' stroke='none'/>\
         <path d='M50 73L53 77' fill='none' stroke-width='1.2'/>\
         <circle cx='54' cy='78.5' r='2' fill='#000'/>\
         <path d='M27 62V80M73 62V80M27 34l3-1M73 34l-3-1M31 68q0 5 4 4M69 68q0 5-4 4' fill='none' stroke='#fff' stroke-width='1'/>\
         <path d='M21 83H79L82 87H18Z'/>\
         <path d='M58 83l2 4M60.9 83l2 4M63.7 83l2 4M66.6 83l2 4M69.4 83l2 4M72.3 83l2 4M75.1 83l2 4M78 83l2 4' fill='none' stroke-width='0.8'/>\
         </g>",
    ),
    (
        "fiddle",
        "<g transform='translate(0.1 3.3) scale(0.94)'>\
         <g transform='rotate(28 50 50)'>\
         <path d='M50 34C36 33 30 42 34 52L32 56C41 57 41 68 30 70L31 74C22 88 32 100 50 100C68 100 78 88 69 74L70 70C59 68 59 57 68 56L66 52C70 42 64 33 50 34Z' fill='#000'/>\
         <path d='M45 37C37 38 33 43 37 52M34 75C26 87 35 97 47 97M55 37C63 38 67 43 63 52M66 75C74 87 65 97 53 97' fill='none' stroke='#fff' stroke-width='0.9'/>\
         <path d='M47.5 8H52.500L53 35H47ZM47 9V1H53V9Z' fill='#000'/>\
         <path d='M41 5H47M53 8H59M41 11H47M53 14H59' fill='none' stroke-width='1.6'/>\
         <path d='M40 4V6M60 7V9M40 10V12M60 13V15' fill='none' stroke-width='3.4'/>\
         <circle cx='51' cy='-2' r='4.6' fill='#000'/>\
         <path d='M51-2q-2 1-2-1 2-3 4 0 0 4-4 4' fill='none' stroke='#fff' stroke-width='0.8'/>\
         <path d='M46.5 35L45.5 60H54.500L53.5 35' fill='none' stroke='#fff' stroke-width='0.9'/>\
         <path d='M45 81H55L51.5 96H48.500Z' stroke='none'/>\
         <path d='M48.5 16L47.5 81M51.5 16L52.5 81M50 61V81' fill='none' stroke='#fff' stroke-width='0.75'/>\
         <path d='M44.5 72H55.5' fill='none' stroke='#fff' stroke-width='2'/>\
         <path d='M43 63C39 62 44 79 37 80M57 63C61 62 56 79 63 80' fill='none' stroke='#fff' stroke-width='1.5'/>\
         <path d='M44 64h.1M56 64h.1M36 79h.1M64 79h.1' fill='none' stroke='#fff' stroke-width='2.6'/>\
         <path d='M60 84l7-4M59 87.3l6.7-3.7M58 90.7l6.3-3.3M57 94l6-3' fill='none' stroke='#fff' stroke-width='0.8'/>\
         </g>\
         <g transform='rotate(12 78 60)'>\
         <path d='M82 22Q79 55 80.5 96H82Q80.5 55 83 22L87 28H82M82 83H87V90H82Z' fill='#000'/>\
         <path d='M87 28V84' fill='none' stroke-width='0.9'/>\
         </g>\
         </g>",
    ),
    (
        "drum",
        "<g transform='translate(-0.5 -2.6) scale(1.01)'>\
         <path d='M14 44V82C20 100 80 100 86 82V44Z' fill='#000'/>\
         <path d='M17 56L22 83 30 61 39 88 50 63 61 88 70 61 78 83 83 56' fill='none' stroke='#fff' stroke-width='1.6'/>\
         <path d='M19 76h4M36 79h6M58 79h6M76 76h4' fill='none' stroke='#fff' stroke-width='3'/>\
         <path d='M30 70q-1.5 6.5 0 13 1.5-6.5 0-13M50 73q-1.5 6.5 0 13 1.5-6.5 0-13M70 70q-1.5 6.5 0 13 1.5-6.5 0-13' stroke='none'/>\
         <path d='M12 79C20 94 80 94 88 79V85C80 101 20 101 12 85Z'/>\
         <path d='M12 43V50C18 67 82 67 88 50V43Z'/>\
         <ellipse cx='50' cy='43' rx='38' ry='13'/><ellipse cx='50' cy='43' rx='34' ry='10' stroke-width='.8'/>\
         <path d='M13 47l2 6M14.5 48.9l2 6M16.8 50.7l2 6M19.9 52.2l2 6M23.5 53.5l2 6M27.6 54.6l2 5.9M32.1 55.5l2 5.9M37 56.1l1.9 5.8M42 56.6l1.9 5.8M47.3 56.8l1.9 5.7M52.5 56.9l1.9 5.6M57.7 56.7l1.8 5.4M62.7 56.3l1.7 5.2M67.5 55.7l1.7 5M72 55l1.6 4.8M76 54l1.5 4.5M79.5 52.8l1.4 4.2M82.4 51.4l1.3 3.9M84.6 49.8l1.1 3.4M86 48l1 3M13 81l2 7M14.5 82.9l2 6.8M16.8 84.7l2 6.7M19.9 86.2l2 6.6M23.5 87.5l2 6.5M27.6 88.6l2 6.4M32.1 89.4l2 6.3M37 90.1l1.9 6.2M42 90.5l1.9 6M47.3 90.7l1.9 5.9M52.5 90.7l1.9 5.8M57.7 90.5l1.8 5.7M62.7 90.1l1.7 5.5M67.5 89.4l1.7 5.4M72 88.6l1.6 5.2M76 87.5l1.5 5M79.5 86.2l1.4 4.8M82.4 84.7l1.3 4.6M84.6 82.9l1.1 4.3M86 81l1 4' fill='none' stroke-width='1.3'/>\
         <path d='M52 52l3-3M56.4 51.7l2.3-3.2M60.5 51.2l1.7-3.4M64.4 50.7l1.2-3.5M68 50l0.8-3.5M71.4 49.2l0.4-3.5M74.5 48.2l0.2-3.4M77.4 47.2l0-3.2M80 46l0-3' fill='none' stroke-width='0.8'/>\
         <path d='M39 24.5L58 37M61 24.5L42 37' fill='none' stroke='#fff' stroke-width='6'/>\
         <path d='M12 10L14 6 59 36 58 38ZM88 10L86 6 41 36 42 38Z' fill='#000'/>\
         <circle cx='61' cy='39' r='3.6' fill='#000'/>\
         <circle cx='39' cy='39' r='3.6' fill='#000'/>\
         </g>",
    ),
    (
        "horn",
        "<g transform='translate(5.8 3.9) scale(0.92)'>\
         <path d='M22 61C20 40 36 20 52 12C58 26 54 48 51 64' fill='none' stroke-width='2.8'/>\
         <path d='M52 12Q41 0 39 7Q40 13 52 12Q60 0 64 6Q63 12 52 12Z' fill='#000'/>\
         <path d='M7 42C20 78 60 76 73 30L96 44C78 102 16 100 3 44Z' fill='#000'/>\
         <path d='M71 36L94 50L89 60Q75 56 67 45Z'/>\
         <path d='M71 41l3 8 4-3 2 8 4-4 3 6 4-4' fill='none' stroke-width='0.9'/>\
         <g transform='rotate(32 85 37)'>\
         <ellipse cx='85' cy='37' rx='15' ry='6'/><ellipse cx='85' cy='37' rx='11' ry='2.6' fill='#000'/>\
         </g>\
         <path d='M20 59L25 63 19 74 14 68ZM47 64L53 61Q60 70 61 82L54 85Q54 73 47 64Z'/>\
         <path d='M53 67h.1M56 73h.1M57.5 80h.1M20 65h.1M18 68h.1' fill='none' stroke-width='1.8'/>\
         <path d='M2 46L9 44 7 39 9 35-2 38 1 41Z'/>\
         <path d='M26 69q10.4 7.8 22 2-11.3 2.2-22-2M57 63q7.9-4.3 10-13-4.7 6.7-10 13M7 49q2.6 7.4 7 14-2.6-7.4-7-14' stroke='none'/>\
         <path d='M64 77l-2-5M67.3 75.5l-2.8-4.7M70.4 73.7l-3.6-4.5M73.4 71.8l-4.4-4.3M76.1 69.7l-5.1-4.2M78.6 67.3l-5.8-4.1M80.9 64.8l-6.4-4M83 62l-7-4' fill='none' stroke='#fff' stroke-width='0.9'/>\
         <path d='M55 86V90' fill='none' stroke-width='1.4'/>\
         <path d='M55 89Q50 92 50 99H60Q60 92 55 89Z' fill='#000'/>\
         <path d='M53.5 94V100M56.5 94V100' fill='none' stroke='#fff' stroke-width='0.8'/>\
         </g>",
    ),
    (
        "axe",
        "<g transform='translate(3.9 11.8) scale(0.84)'>\
         <g transform='rotate(30 50 50)'>\
         <path d='M52 2H60C58 36 63 52 60 76Q59 92 63 100Q56 105 50 100C54 78 54 66 53 50Z'/>\
         <path d='M57 28H60C59 40 63 52 60 76Q59 92 63 100L58 102C54 88 60 62 57 28Z' fill='#000' stroke='none'/>\
         <path d='M55 36L55.5 52M55.5 58V66' fill='none' stroke-width='0.7'/>\
         <path d='M53 76H60L61 94H51Z' fill='#000'/>\
         <path d='M53 80l7-3M52.8 83.2l7.2-3M52.5 86.5l7.5-3M52.2 89.8l7.8-3M52 93l8-3' fill='none' stroke='#fff' stroke-width='1'/>\
         <path d='M66 8V25H49C40 25 35 32 32 44C15 36 12 14 20-1Q34 9 50 8Z' fill='#000'/>\
         <path d='M20.5 1C13.5 15 17 35 31 42.500L33 36C23 29 21 16 25 4Z' stroke='none'/>\
         <path d='M24 8l-4-1M23.4 11.9l-4-0.1M23.2 15.7l-3.9 0.8M23.4 19.3l-3.7 1.4M24 22.8l-3.5 2M24.9 26l-3.2 2.4M26.2 29.2l-2.9 2.8M27.9 32.2l-2.5 2.9M30 35l-2 3' fill='none' stroke-width='0.75'/>\
         <path d='M51 10V23M62 11V22' fill='none' stroke='#fff' stroke-width='0.9'/>\
         <path d='M29 10q8.7 3.3 18 2-9-1.3-18-2' stroke='none'/>\
         <path d='M56.5 16h.1' fill='none' stroke='#fff' stroke-width='2.6'/>\
         <path d='M33 18l5-2M33 22l9-4M35 25l5-2' fill='none' stroke='#fff' stroke-width='0.8'/>\
         </g>\
         </g>",
    ),
    (
        "pickaxe",
        "<g transform='translate(-7.8 -2.5) scale(1.02)'>\
         <g transform='rotate(35 50 50)'>\
         <path d='M45 4H55L53.5 40 55 102Q50 105 45 102L46.5 40Z'/>\
         <path d='M51 22H54L55 102 51 103Q53 60 51 22Z' fill='#000' stroke='none'/>\
         <path d='M48.5 38V54M49 59L48.5 72' fill='none' stroke-width='0.7'/>\
         <path d='M50 8L43 8L42 10Q17 13 4 36Q22 21 42 21L43 25L50 25L57 25L58 21Q78 21 96 36Q83 13 58 10L57 8L50 8Z' fill='#000'/>\
         <path d='M14 25q12.4-7 26-11-14.7 1.4-26 11M86 25q-11.3-9.6-26-11 13.6 4 26 11' stroke='none'/>\
         <path d='M44 11V22M56 11V22' fill='none' stroke='#fff' stroke-width='1'/>\
         <path d='M50 16h.1' fill='none' stroke='#fff' stroke-width='3'/>\
         <path d='M45.5 79H54.500V97H45.500Z' fill='#000'/>\
         <path d='M46 83l8-3M46 86l8-3M46 89l8-3M46 92l8-3M46 95l8-3' fill='none' stroke='#fff' stroke-width='1'/>\
         </g>\
         <path d='M58 96L61 85 71 79 81 84 85 96ZM88 96L89 91 94 90 97 96Z' fill='#000'/>\
         <path d='M63 86L71 81 73 87 66 93 61 94Z' stroke='none'/>\
         <path d='M76 87l3 6' fill='none' stroke='#fff' stroke-width='1'/>\
         </g>",
    ),
    (
        "bow",
        "<g transform='translate(-0.8 -9.4) scale(1.04)'>\
         <g transform='rotate(-38 50 50)'>\
         <path d='M38 2L20 50 38 98' fill='none' stroke-width='1'/>\
         <path d='M39-6C32 7 52 12 60 25Q68 37 66 50Q68 63 60 75C52 88 32 93 39 106C26 94 48 85 55 73Q62 62 60 50Q62 38 55 27C48 15 26 6 39-6Z' fill='#000'/>\
         <path d='M49 16q9.6 9.9 14 23-2.8-14-14-23M49 84q11.2-9 14-23-4.4 13.1-14 23' stroke='none'/>\
         <path d='M59.5 42H67.500V58H59.500Z'/>\
         <path d='M60 46l7-3M60 49l7-3M60 52l7-3M60 55l7-3M60 58l7-3' fill='none' stroke-width='1'/>\
         <path d='M57 50H70' fill='none' stroke='#fff' stroke-width='4'/>\
         <path d='M19 50H90' fill='none' stroke-width='2.2'/>\
         <path d='M102 50Q93 47 85 44L88 50 85 56Q93 53 102 50Z' fill='#000'/>\
         <path d='M90 50H96' fill='none' stroke='#fff' stroke-width='0.7'/>\
         <path d='M40 50Q36 44 30 44H20L25 50 20 56H30Q36 56 40 50Z' fill='#000'/>\
         <path d='M25 45l3 3.500M29 45l3 3.500M25 55l3-3.500M29 55l3-3.5' fill='none' stroke='#fff' stroke-width='0.8'/>\
         </g>\
         </g>",
    ),
    (
        "anvil",
        "<g transform='translate(2.5 3.3) scale(0.96)'>\
         <path d='M25 76H79Q79 88 85 96H19Q25 88 25 76Z'/>\
         <path d='M68 76H79Q79 88 85 96H71ZM30 80q-2.8 7.2-3 15 2.8-7.2 3-15M38 84q-1.2 5.5 0 11 1.2-5.5 0-11M47 80q-1.7 5.9-1 12 1.7-5.9 1-12M55 84q-0.7 5.6 1 11 0.7-5.6-1-11M62 80q-0.7 7.2 2 14 0.7-7.2-2-14' fill='#000' stroke='none'/>\
         <path d='M74 82l2 10' fill='none' stroke='#fff' stroke-width='1'/>\
         <path d='M3 38H30V33H96V41C78 43 68 48 67 56Q68 67 81 70V76H64Q52 68 40 76H23V70Q38 66 38 57Q37 51 30 51Q12 50 3 38Z' fill='#000'/>\
         <path d='M30 34L35 28H92L96 34Z'/>\
         <path d='M81 30h5l1 2.500h-5Z' fill='#000' stroke='none'/>\
         <path d='M9 41q11.3 3.6 23 2-11.4-1.6-23-2M35 38q27.5 0.8 55-1-27.5-0.8-55 1M42 49q1.4 11.7-7 20 11.8-7.1 7-20' stroke='none'/>\
         <path d='M56 47l10-4M55.6 49.8l8.7-3.7M55.5 52.6l7.6-3.3M55.8 55.4l6.8-2.8M56.3 58.1l6.2-2.2M57.2 60.8l5.9-1.6M58.4 63.4l5.8-0.8M60 66l6 0' fill='none' stroke='#fff' stroke-width='0.9'/>\
         <g transform='rotate(-14 50 14)'>\
         <path d='M54 11L90 10V16L54 15Z'/>\
         <path d='M62 14H86' fill='none' stroke-width='0.8'/>\
         <path d='M44 3H53L55 9V17L56 24H41L42 17V9Z' fill='#000'/>\
         <path d='M45 8V17M43 21H54' fill='none' stroke='#fff' stroke-width='1'/>\
         </g>\
         <path d='M38 25q-7.5-4.2-16-5 7.5 4.2 16 5M36 19q-4.2-6.8-11-11 4.2 6.8 11 11M26 29q-6.5-1.5-13 0 6.5 1.5 13 0M62 23q6.4 0 12-3-6.4 0-12 3M15 9 16.1 12.9 20 14 16.1 15.1 15 19 13.9 15.1 10 14 13.9 12.9Z' fill='#000' stroke='none'/>\
         </g>",
    ),
    (
        "chair",
        "<g transform='translate(2.2 0.4) scale(0.97)'>\
         <path d='M39 66H43V87H39ZM23 85L41 78V80L23 88ZM59 89L75 80V83L59 92ZM23 84L59 88V90.500L23 86.500Z' fill='#000'/>\
         <path d='M37 11H42L43 60H38ZM74 13H79L77 66 79 90H74L72 66Z' fill='#000'/>\
         <circle cx='39.5' cy='7' r='3'/>\
         <circle cx='76.5' cy='9' r='3'/>\
         <path d='M42 15Q50 15 52 10Q58 3 64 11Q66 16 74 17V25L42 23ZM42 49L73 51V54L42 52Z' fill='#000'/>\
         <path d='M54 23C56 30 49 31 50 38Q51 44 55 46L53 51H62L60 46Q65 44 66 38C67 31 60 30 62 23Z' fill='#000'/>\
         <path d='M58 43C49 36 55 32 58 36C61 32 67 36 58 43ZM58 11.5 59 14.2 61.9 13.8 60 16 61.9 18.2 59 17.8 58 20.5 57 17.8 54.1 18.2 56 16 54.1 13.8 57 14.2Z' stroke='none'/>\
         <path d='M45 19l7 .5M64 20l7 1' fill='none' stroke='#fff' stroke-width='1'/>\
         <path d='M46 24V49M70 25V51' fill='none' stroke-width='1.3'/>\
         <path d='M20 66L59 70 77 59V65L59 77 20 73Z' fill='#000'/>\
         <path d='M19 66Q27 57 39 56L76 59Q70 66 59 70Z'/>\
         <path d='M50 68l7 1M70 59l4 1M31 66l9-5M35 66.4l9-5M39 66.8l9-5M43 67.2l9-5M47 67.6l9-5M51 68l9-5' fill='none' stroke-width='0.8'/>\
         <path d='M25 70.3h.1M30 70.8h.1M35 71.3h.1M40 71.8h.1M45 72.3h.1M50 72.8h.1M55 73.3h.1' fill='none' stroke='#fff' stroke-width='1.5'/>\
         <g transform='translate(0 0)'>\
         <path d='M20 72H26L25 75Q28 78 24.5 82H25.500V88H24.500Q27 92 25 94H21Q19 92 21.5 88H20.500V82H21.500Q18 78 21 75Z' fill='#000'/>\
         <path d='M22 76V79' fill='none' stroke='#fff' stroke-width='0.9'/>\
         </g>\
         <g transform='translate(36 4)'>\
         <path d='M20 72H26L25 75Q28 78 24.5 82H25.500V88H24.500Q27 92 25 94H21Q19 92 21.5 88H20.500V82H21.500Q18 78 21 75Z' fill='#000'/>\
         <path d='M22 76V79' fill='none' stroke='#fff' stroke-width='0.9'/>\
         </g>\
         </g>",
    ),
    (
        "door",
        "<g transform='translate(2.5 3.3) scale(0.95)'>\
         <path d='M15 90V38A35 35 0 0 1 85 38V90Z'/>\
         <path d='M25 38L15 38M26.8 28.6L17.5 24.9M31.7 21L24.4 14.1M38.7 15.7L34.1 6.8M61.3 15.7L65.9 6.8M68.3 21L75.6 14.1M73.2 28.6L82.5 24.9M75 38L85 38M15 51H25M15 64H25M15 77H25M75 51H85M75 64H85M75 77H85' fill='none' stroke-width='1.3'/>\
         <path d='M25 90V38A25 25 0 0 1 75 38V90Z' fill='#000'/>\
         <path d='M44 1H56L54 15H46Z'/>\
         <path d='M35 23V87M45 18V87M55 18V87M65 23V87' fill='none' stroke='#fff' stroke-width='0.9'/>\
         <path d='M40 45q-0.9 9.5 0 19 0.9-9.5 0-19M50 22q-0.9 5 0 10 0.9-5 0-10M60 76q-0.9 5.5 0 11 0.9-5.5 0-11M30 46q-0.8 8 0 16 0.8-8 0-16M70 30q-0.8 7 0 14 0.8-7 0-14' stroke='none'/>\
         <path d='M26 35H49Q50 28 56 32L54 35L62 37.5L54 40L56 43Q50 47 49 40H26Z'/><path d='M31 37.5h.1M38 37.5h.1M45 37.5h.1M53 37.5h.1' fill='none' stroke-width='1.8'/>\
         <path d='M26 72H49Q50 65 56 69L54 72L62 74.5L54 77L56 80Q50 84 49 77H26Z'/><path d='M31 74.5h.1M38 74.5h.1M45 74.5h.1M53 74.5h.1' fill='none' stroke-width='1.8'/>\
         <circle cx='65' cy='58' r='6.5' fill='#000' stroke='none'/><circle cx='65' cy='58' r='4.5' fill='none' stroke='#fff' stroke-width='1.8'/>\
         <circle cx='65' cy='53' r='2.8'/>\
         <path d='M79 43l6-3M79 46.5l6-3M79 49.9l6-3M79 53.4l6-3M79 56.8l6-3M79 60.3l6-3M79 63.8l6-3M79 67.2l6-3M79 70.7l6-3M79 74.2l6-3M79 77.6l6-3M79 81.1l6-3M79 84.5l6-3M79 88l6-3M18 57l4-1M19 82l3 3M24 23l3 1M18 45h3M66 13l3 3M75 24l2 3' fill='none' stroke-width='0.8'/>\
         <path d='M13 89H87V92H92V97H8V92H13Z'/>\
         <path d='M13 92H87M34 92V97M63 92V97' fill='none' stroke-width='1'/>\
         </g>",
    ),
    (
        "statue",
        "<g transform='translate(2 2.3) scale(0.96)'>\
         <path d='M50 62L41 62Q45 69 37 73L50 73L63 73Q55 69 59 62L50 62Z' fill='#000'/>\
         <path d='M34 77H66V92H34Z' fill='#000'/>\
         <path d='M29 73H71V78H29ZM31 90H69L73 93V97H27V93Z'/>\
         <path d='M39 79q-1.5 5.5 0 11 1.5-5.5 0-11M46 79q-1.5 5.5 0 11 1.5-5.5 0-11M53 79q-1.2 5.5 0 11 1.2-5.5 0-11M60 79q-0.8 5.5 0 11 0.8-5.5 0-11' stroke='none'/>\
         <path d='M44 34Q45 42 39 43L24 48 22 59 29 59Q36 67 50 67Q64 67 71 59H78L76 48 61 43Q56 41 58 30Z'/>\
         <path d='M44 36Q51 36 55 29L58 31 57 41Q50 38 44 39ZM68 49q-19.5 9.9-41 6 22.1 7.9 41-6M69 51q-15.2 9.3-33 11 19 2.1 33-11M71 53q-8.3 7-18 12 11.7-2 18-12M64 47q-14.8 8.1-29-1 14.1 11.9 29 1M73 48l3 0 2 11h-6Z' fill='#000' stroke='none'/>\
         <circle cx='67' cy='48' r='3'/>\
         <path d='M24 53l4-1M24 56l3-1' fill='none' stroke-width='0.8'/>\
         <path d='M41 10Q38 15 39 19L35 26 39 27 38.5 30 40 31Q38 37 44 36Q53 35 57 28L58 12Z'/>\
         <path d='M40 13Q35 9 41 6Q42 1 48 3Q53 0 57 4Q63 4 63 10Q68 14 64 19Q66 25 61 27Q61 32 56 31L54 25 50 24Q46 20 47 14Z' fill='#000'/>\
         <path d='M51 21Q54 17 55 21Q55 26 52 26'/>\
         <path d='M39 18Q42 16 45 18M41 21Q43 19 45 21Q43 22 41 21M39 30.300l3 .2M39 27l1.5-1' fill='none' stroke-width='0.8'/>\
         <path d='M44 9q4.3 0.3 7-3-4.3-0.3-7 3M45 11q2.7 3.3 7 3-2.7-3.3-7-3M51 11q4 0.9 7-2-4-0.9-7 2M54 14q-0.2 3.5 3 5 0.2-3.5-3-5M57 14q2.7 2.5 6 1-2.7-2.5-6-1M59 19q-0.7 3.6 2 6 0.7-3.6-2-6' stroke='none'/>\
         <path d='M60 78l2-5M62.7 78l2-5M65.3 78l2-5M68 78l2-5' fill='none' stroke-width='0.8'/>\
         </g>",
    ),
    (
        "moon",
        "<g transform='translate(-0.2 0.5) scale(1.01)'>\
         <path d='M60 4C24 0 2 28 6 56C10 92 60 110 86 76C70 86 52 82 44 72Q40 68 44 65L42 62 45 59 43 55Q53 54 51 50L41 37C39 24 46 11 60 4Z' fill='#000'/>\
         <path d='M52 7C32 10 17 28 17 48C17 78 46 96 76 82C62 85 49 80 43 72Q39 68 43 65L40 62 44 59 42 54.500Q52 53 50 50L40 37C38 24 43 14 52 7Z' stroke='none'/>\
         <path d='M24 33q6.8-3.9 14-1-7.5-6.1-14 1M31 58q4.6 6.1 12 4-6.5-0.4-12-4' fill='#000' stroke='none'/>\
         <path d='M26 39Q32 34 37 40Q31 44 26 39M42 54Q38 54 40 50M33 56Q29 57 29 61M24 47Q23 55 31 53M37 67l3-1' fill='none' stroke-width='1.1'/>\
         <circle cx='33' cy='39' r='1.6' fill='#000'/>\
         <path d='M18 26l-3-4M16.4 30.5l-3.3-3.4M15.2 34.9l-3.5-2.8M14.4 39.1l-3.7-2.2M14.1 43.3l-3.8-1.7M14.1 47.3l-3.9-1.1M14.5 51.1l-4-0.5M15.3 54.8l-4 0M16.3 58.4l-4 0.6M17.7 61.8l-3.9 1.1M19.4 65.1l-3.8 1.5M21.4 68.2l-3.7 2M23.6 71.1l-3.5 2.3M26.1 73.9l-3.3 2.7M28.7 76.5l-3 3M31.6 79l-2.7 3.2M34.7 81.3l-2.3 3.3M37.9 83.4l-2 3.4M41.2 85.3l-1.5 3.5M44.7 87.1l-1.1 3.4M48.3 88.6l-0.6 3.2M52 90l0 3' fill='none' stroke='#fff' stroke-width='0.9'/>\
         <path d='M26 70l3-1M28.7 72.8l2.8-1.6M31.6 75.2l2.5-2.1M34.7 77.4l2.2-2.4M37.9 79.4l1.9-2.7M41.2 81l1.6-2.8M44.7 82.4l1.2-2.8M48.3 83.6l0.8-2.6M52.1 84.4l0.4-2.4M56 85l0-2' fill='none' stroke-width='0.8'/>\
         <path d='M72 19 74.7 26.3 82.5 26.6 76.4 31.4 78.5 38.9 72 34.6 65.5 38.9 67.6 31.4 61.5 26.6 69.3 26.3ZM88 46 89.7 50.6 94.7 50.8 90.8 53.9 92.1 58.7 88 55.9 83.9 58.7 85.2 53.9 81.3 50.8 86.3 50.6ZM67 56 68.2 59.3 71.8 59.5 69 61.6 69.9 65 67 63.1 64.1 65 65 61.6 62.2 59.5 65.8 59.3ZM89 8 90.2 11.3 93.8 11.5 91 13.6 91.9 17 89 15.1 86.1 17 87 13.6 84.2 11.5 87.8 11.3Z' fill='#000' stroke='none'/>\
         </g>",
    ),
    (
        "sun",
        "<g transform='translate(2.5 2.4) scale(0.95)'>\
         <path d='M55.2 24.5C54.7 14.3 66.4 15.7 66.5 6C73.2 17.4 63.6 18.8 64.4 28.3ZM71.7 35.6C78.6 28.1 85.8 37.3 92.8 30.5C89.5 43.4 81.6 37.5 75.5 44.8ZM75.5 55.2C85.7 54.7 84.3 66.4 94 66.5C82.6 73.2 81.2 63.6 71.7 64.4ZM64.4 71.7C71.9 78.6 62.7 85.8 69.5 92.8C56.6 89.5 62.5 81.6 55.2 75.5ZM44.8 75.5C45.3 85.7 33.6 84.3 33.5 94C26.8 82.6 36.4 81.2 35.6 71.7ZM28.3 64.4C21.4 71.9 14.2 62.7 7.2 69.5C10.5 56.6 18.4 62.5 24.5 55.2ZM24.5 44.8C14.3 45.3 15.7 33.6 6 33.5C17.4 26.8 18.8 36.4 28.3 35.6ZM35.6 28.3C28.1 21.4 37.3 14.2 30.5 7.2C43.4 10.5 37.5 18.4 44.8 24.5Z' fill='#000' stroke='none'/>\
         <path d='M50 2 57.7 31.4 83.9 16.1 68.6 42.3 98 50 68.6 57.7 83.9 83.9 57.7 68.6 50 98 42.3 68.6 16.1 83.9 31.4 57.7 2 50 31.4 42.3 16.1 16.1 42.3 31.4Z'/>\
         <path d='M50 2L50 30 57.7 31.5ZM83.9 16.1L64.1 35.9 68.5 42.3ZM98 50L70 50 68.5 57.7ZM83.9 83.9L64.1 64.1 57.7 68.5ZM50 98L50 70 42.3 68.5ZM16.1 83.9L35.9 64.1 31.5 57.7ZM2 50L30 50 31.5 42.3ZM16.1 16.1L35.9 35.9 42.3 31.5Z' fill='#000' stroke='none'/>\
         <circle cx='50' cy='50' r='25'/>\
         <path d='M33 41q7-3.6 14 0-7-6.4-14 0M53 41q7-3.6 14 0-7-6.4-14 0M40 61q10 6.8 20 0-10 3.2-20 0' fill='#000' stroke='none'/>\
         <path d='M35 46Q40 41 45 46Q40 49 35 46M39 60L38 62M65 46Q60 41 55 46Q60 49 65 46M61 60L62 62M47 41Q49 48 45 55Q50 59 55 55M47 68Q50 69 53 68M32 53Q33 57 37 56M68 53Q67 57 63 56' fill='none' stroke-width='1.1'/>\
         <circle cx='40' cy='45.5' r='1.3' fill='#000'/>\
         <circle cx='60' cy='45.5' r='1.3' fill='#000'/>\
         <path d='M74 46l-3 0M74.2 49.5l-3.1-0.7M74 52.9l-3.2-1.3M73.5 56l-3.2-1.8M72.5 59l-3.2-2.2M71.3 61.7l-3.1-2.5M69.6 64.2l-2.9-2.7M67.6 66.6l-2.7-2.9M65.3 68.7l-2.3-2.9M62.5 70.7l-2-2.9M59.5 72.4l-1.5-2.7M56 74l-1-2.5' fill='none' stroke-width='0.8'/>\
         </g>",
    ),
    (
        "star",
        "<g transform='translate(0.5 0.4) scale(0.99)'>\
         <path d='M50 4 61.8 35.7 95.7 37.2 69.2 58.2 78.2 90.8 50 72.2 21.8 90.8 30.8 58.2 4.3 37.2 38.2 35.7Z'/>\
         <path d='M50 52L50 4 61.9 35.7ZM50 52L95.7 37.2 69.2 58.2ZM50 52L78.2 90.8 50 72.2ZM50 52L21.8 90.8 30.8 58.2ZM50 52L4.3 37.2 38.1 35.7Z' fill='#000' stroke='none'/>\
         <path d='M38.8 36.6l4.1 5.7M40.2 32.7l3.7 5M41.5 28.8l3.2 4.4M42.9 24.9l2.8 3.8M44.2 21l2.3 3.2M45.6 17l1.9 2.5M46.9 13.1l1.4 1.9M61.2 36.6l-4.1 5.7M65.3 36.7l-3.7 5M69.5 36.8l-3.2 4.4M73.6 36.9l-2.7 3.8M77.7 36.9l-2.3 3.2M81.9 37l-1.8 2.6M86 37.1l-1.4 2M68.1 57.9l-6.7-2.2M69.3 61.8l-5.9-1.9M70.5 65.8l-5.2-1.7M71.7 69.8l-4.5-1.4M72.9 73.7l-3.7-1.2M74.1 77.7l-3-0.9M75.3 81.7l-2.3-0.7M50 71l0-7M46.6 73.4l0-6.2M43.2 75.8l0-5.5M39.8 78.1l0-4.7M36.4 80.5l0-3.9M33 82.9l0-3.2M29.6 85.3l0-2.4M31.9 57.9l6.7-2.2M28.6 55.4l5.9-1.9M25.3 52.9l5.2-1.7M22 50.4l4.5-1.5M18.7 47.9l3.7-1.2M15.4 45.4l3-1M12.1 42.9l2.3-0.8' fill='none' stroke-width='0.75'/>\
         <path d='M61.8 24.2q2.7-3.3 3.2-7.6-2.7 3.3-3.2 7.6M65.9 30.2q6.9-6.1 10.6-14.6-6.9 6.1-10.6 14.6M72.8 32.2q3.9-1.8 6.2-5.4-3.9 1.8-6.2 5.4M80.1 54.6q4 1.6 8.2 0.7-4-1.6-8.2-0.7M75.7 60.3q7.9 4.7 17.1 5.6-7.9-4.7-17.1-5.6M75.9 67.6q2.9 3.2 7.1 4.2-2.9-3.2-7.1-4.2M56.8 81.5q-0.2 4.3 1.9 8 0.2-4.3-1.9-8M50 79q-2 9 0 18 2-9 0-18M43.2 81.5q-2.1 3.7-1.9 8 2.1-3.7 1.9-8M24.1 67.6q-4.2 1.1-7.1 4.2 4.2-1.1 7.1-4.2M24.3 60.3q-9.2 0.9-17.1 5.6 9.2-0.9 17.1-5.6M19.9 54.6q-4.2-0.8-8.2 0.7 4.2 0.8 8.2-0.7M27.2 32.2q-2.3-3.6-6.2-5.4 2.3 3.6 6.2 5.4M34.1 30.2q-3.7-8.5-10.6-14.6 3.7 8.5 10.6 14.6M38.2 24.2q-0.5-4.3-3.2-7.6 0.5 4.3 3.2 7.6' fill='#000' stroke='none'/>\
         </g>",
    ),
    (
        "flame",
        "<g transform='translate(3.1 2.3) scale(0.97)'>\
         <path d='M50 96C24 96 12 78 19 60Q23 51 18 43Q29 47 30 58C27 42 38 36 35 22Q43 27 44 35C54 24 43 14 56 2C54 20 72 26 68 46Q76 41 75 31C88 46 77 56 80 65Q85 62 86 56C92 80 74 96 50 96Z' fill='#000'/>\
         <path d='M50 93C33 92 26 80 29 68Q32 75 38 75C34 62 46 58 45 48Q50 52 50 58C58 51 57 44 57 39C68 52 59 61 63 71Q69 68 71 61C77 79 67 92 50 93ZM22 63q-3.7 12.4 5 22-6-10.2-5-22M39 35q-4.6 12.1-4 25 2.6-12.4 4-25M53 17q2.1 12 9 22-3.9-11.2-9-22M78 43q-4.2 6.5-6 14 4.2-6.5 6-14M83 70q-4 9.9-11 18 9.1-6.8 11-18M50 32q-5.6 9.5-9 20 5.6-9.5 9-20' stroke='none'/>\
         <path d='M50 92C40 90 39 83 43 77L46 81C45 73 53 71 53 64C59 72 54 77 57 82L61 78Q63 91 50 92ZM27 34q-0.2-7.6-2-15-3.8 8.1 2 15M69 22q5.1-6.1 1-13-1.1 6.5-1 13M39 15q2.3-4.3 1-9-2.3 4.3-1 9M11 59q0.8-5.4-2-10-0.8 5.4 2 10' fill='#000' stroke='none'/>\
         </g>",
    ),
    (
        "cloud",
        "<g transform='translate(0.1 1.4) scale(0.99)'>\
         <path d='M46 26C48 10 72 8 77 24Q90 22 91 36C101 42 97 56 86 56H46Z' fill='#000'/>\
         <path d='M55 21Q63 13 71 22M78 29Q87 27 87 37M90 42Q95 48 89 52' fill='none' stroke='#fff' stroke-width='1.2'/>\
         <path d='M17 63C0 63 0 43 14 41C11 29 22 23 30 27C33 10 58 11 60 30C70 25 80 32 78 42C92 42 93 63 77 63Q70 70 59 66Q46 72 36 66Q25 70 17 63Z'/>\
         <path d='M7 57Q14 63 20 58Q28 65 37 60Q48 67 58 60Q69 65 76 58Q83 60 87 54Q86 63 77 63Q70 70 59 66Q46 72 36 66Q25 70 17 63Q10 63 7 57Z' fill='#000' stroke='none'/>\
         <path d='M14 41C26 38 29 51 21 52Q16 51 19 47M30 27C42 26 44 40 36 40Q31 39 34 35M60 30C49 34 51 47 59 45Q63 42 59 39M78 42Q67 42 68 51' fill='none' stroke-width='1.4'/>\
         <path d='M26 61l3-6M28.9 60.9l3-6M31.9 60.8l3-6M34.8 60.6l3-6M37.8 60.5l3-6M40.7 60.4l3-6M43.6 60.3l3-6M46.6 60.2l3-6M49.5 60.1l3-6M52.5 59.9l3-6M55.4 59.8l3-6M58.4 59.7l3-6M61.3 59.6l3-6M64.2 59.5l3-6M67.2 59.4l3-6M70.1 59.2l3-6M73.1 59.1l3-6M76 59l3-6M50 18l-4 3M53.4 21.1l-4.8 2.1M55.8 24.2l-5.2 1.2M56.9 27.6l-5.3 0.6M57 31l-5 0' fill='none' stroke-width='0.8'/>\
         <path d='M18 70q-3.9 6-5 13 3.9-6 5-13M25 80q-3.9 6-5 13 3.9-6 5-13M35 72q-3.9 6-5 13 3.9-6 5-13M41 83q-3.9 6-5 13 3.9-6 5-13M52 73q-3.9 6-5 13 3.9-6 5-13M58 83q-3.9 6-5 13 3.9-6 5-13M69 72q-3.9 6-5 13 3.9-6 5-13M76 80q-3.9 6-5 13 3.9-6 5-13M85 67q-3.9 6-5 13 3.9-6 5-13' fill='#000' stroke='none'/>\
         </g>",
    ),
    (
        "hand",
        "<g transform='translate(4.6 2.4) scale(0.95)'>\
         <path d='M39 80Q38 73 31 67C25 61 23 54 16 49C12 44 18 40 24 44Q30 48 35 55Q38 51 37 43L32 15C31 8 39 7 40 14L45 38 46 7C46 0 54 0 54 7L55 38 61 12C63 6 70 8 68.5 14L64 42 74 26C77 21 83 24 80 30L72 49C72 62 69 71 65 80Z'/>\
         <path d='M37 54q11.7 6.6 12 20 2-14.8-12-20M40 49q12.5 5.5 25 11-11.7-7.3-25-11M49 46q9.3 5.4 20 5-10.2-1.5-20-5M71 50Q72 66 65 80H61Q69 66 71 50Z' fill='#000' stroke='none'/>\
         <path d='M35 21l4-1M37 31l4-1M48 16h4M48 28h4M61 21l4 1M59 31l4 1M73 32l3 2M69 39l3 2M23 52l3-3M55 62L54 72M43 76Q50 78 57 76M68 56l-3 2M67.4 59.4l-3.5 1.4M66.6 62.6l-3.7 0.9M65.7 65.7l-3.8 0.3M64.7 68.7l-3.7-0.3M63.6 71.6l-3.3-0.9M62.4 74.4l-2.8-1.4M61 77l-2-2M30 62l3-2M32.5 64.8l3-2.2M35 67.5l3-2.5M37.5 70.2l3-2.8M40 73l3-3' fill='none' stroke-width='0.8'/>\
         <path d='M37 84H67L70 98H34Z' fill='#000'/>\
         <path d='M37 78Q52 82 67 78L72 85Q68 89 64 86Q60 91 56 87Q52 91 48 87Q44 91 40 86Q35 89 32 85Z'/>\
         <path d='M42 81l-2 5M49 82l-1 5M55 82l1 5M62 81l2 5' fill='none' stroke-width='0.8'/>\
         <path d='M63 92h.1M64 96h.1' fill='none' stroke='#fff' stroke-width='2'/>\
         <path d='M40 90q-2 3.8-2 8 2-3.8 2-8M46 92q-1.3 2.9-1 6 1.3-2.9 1-6' stroke='none'/>\
         </g>",
    ),
    (
        "boot",
        "<g transform='translate(-3.4 1.3) scale(0.98)'>\
         <path d='M22 26C22 44 29 54 27 66Q21 78 24 88H42Q54 94 76 92Q92 91 91 83C89 76 78 79 70 75Q56 68 55 60Q55 44 60 26Z' fill='#000'/>\
         <path d='M17 7Q40 13 65 5Q61 18 64 31Q42 37 19 30Q21 18 17 7Z'/>\
         <path d='M17 7Q40-1 65 5Q42 14 17 7Z' fill='#000'/>\
         <path d='M23 27Q42 32 60 28M25 13L26 23M30 14V24M54 13l9-4M53.8 15.6l9-3.8M53.6 18.2l9-3.6M53.4 20.8l9-3.4M53.2 23.4l9-3.2M53 26l9-3' fill='none' stroke-width='0.8'/>\
         <path d='M29 37q0 10.4 4 20 0-10.4-4-20M33 60q9.5 1.8 18-3-8.9 2.2-18 3M36 64q8.4 2.1 16-2-7.9 1.9-16 2M68 79q8.9 2.5 18 4-8.5-4.4-18-4' stroke='none'/>\
         <path d='M49 39l7-3M48.8 41.6l6.6-2.8M48.6 44.2l6.2-2.6M48.4 46.8l5.8-2.4M48.2 49.4l5.4-2.2M48 52l5-2' fill='none' stroke='#fff' stroke-width='0.9'/>\
         <path d='M26 71Q43 73 56 66L60 71Q44 79 24 77Z'/>\
         <path d='M41 69L50 67 53 78 43 80Z'/>\
         <path d='M44 71l4-1 2 6-5 1Z' fill='#000' stroke='none'/>\
         <path d='M47 82L48 87M78 80Q74 84 76 89' fill='none' stroke='#fff' stroke-width='0.9'/>\
         <path d='M23 85Q38 84 47 88Q70 93 92 85V89Q72 99 46 92L40 90H23Z'/>\
         <path d='M23 89H40L39 96H25Z' fill='#000'/>\
         </g>",
    ),
];
