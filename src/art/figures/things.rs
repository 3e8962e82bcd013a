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
         <path d='M22 43L25.500 34 29 42.500M23.500 40H27.500' fill='none' stroke='#fff' stroke-width='1.2'/>\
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
        "<g transform='translate(0.5 1.6) scale(0.99)'>\
         <path d='M22 68C10 30 40 32 50 38C60 32 90 30 78 68Z' fill='#000'/>\
         <path d='M33 41Q25.6 44.2 27 52Q28.4 45.8 33 41M67 41Q71.6 45.8 73 52Q74.4 44.2 67 41' fill='#fff' stroke='none'/>\
         <path d='M50 20Q42 28 47 35Q35 30 37 40Q40 44 46 41C46 60 31 64 28 42C29 60 16 62 7 36L18 74H50L82 74L93 36C84 62 71 60 72 42C69 64 54 60 54 41Q60 44 63 40Q65 30 53 35Q58 28 50 20Z'/>\
         <circle cx='7' cy='33' r='3.8'/>\
         <circle cx='28' cy='39' r='3.8'/>\
         <g transform='matrix(-1 0 0 1 100 0)'>\
         <circle cx='7' cy='33' r='3.8'/>\
         <circle cx='28' cy='39' r='3.8'/>\
         </g>\
         <path d='M48 14V8H52V14H57V18H52V23H48V18H43V14Z' fill='#000'/>\
         <path d='M50 50L53.500 57 50 64 46.500 57Z' fill='#000' stroke='none'/>\
         <path d='M78.1 62.2l9.8-11.7M74.6 69.8l11.8-14.1M76.4 71l8.5-10.1M79.3 71l4.1-4.9' fill='none' stroke-width='.85'/>\
         <path d='M28 61h.1M72 61h.1' fill='none' stroke-width='3.2'/>\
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
         <path d='M53.5 58.4h.1M59.5 59.5h.1M64.8 62.5h.1M68.7 67.2h.1M70.8 72.9h.1M70.8 79.1h.1M68.7 84.8h.1M64.8 89.5h.1M59.5 92.5h.1M53.5 93.6h.1M47.5 92.5h.1M42.2 89.5h.1M38.3 84.8h.1M36.2 79.1h.1M36.2 72.9h.1M38.3 67.2h.1M42.2 62.5h.1M47.5 59.5h.1' fill='none' stroke-width='1.1'/>\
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
         <path d='M52 45V59M47 50H57' fill='none' stroke='#fff' stroke-width='2'/>\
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
         <path d='M46 17H50V24H56V28H50V41H46V28H40V24H46Z' fill='#000' stroke='none'/>\
         <path d='M32 60V48C42 47 41 54 33 54L39 60M47.500 48V60M45 48H50M45 60H50M56 60V48C66 47 66 55 56 55' fill='none' stroke-width='2'/>\
         <path d='M32 68H46M50 68H64M36 74H60' fill='none' stroke-width='1.2'/>\
         <path d='M76 38L68 42 70 47 66 51' fill='none' stroke-width='1.1'/>\
         <path d='M24 77.9l.9-.9M24 81.3l2.6-2.6M24 84.7l4.3-4.3M24 88l6-6M27.4 88l4.3-4.3M30.8 88l2.6-2.6M34.2 88l.9-.9' fill='none' stroke-width='.85'/>\
         <path d='M78 33.2l4 2.3M78 37.8l4 2.3M78 42.5l4 2.3M78 47.1l4 2.3M78 51.7l4 2.3M78 56.3l4 2.3M78 60.9l4 2.3M78 65.6l4 2.3M78 70.2l4 2.3M78 74.8l4 2.3M78 79.4l4 2.3M78 84l3.4 2' fill='none' stroke='#fff' stroke-width='.85'/>\
         </g>\
         <path d='M6 96Q10 90 15 89L11 78 19 87 20 75 24 87Q32 85 37 86L40 80 42 86Q56 84 68 86L71 79 73 87 82 76 80 88 90 82 87 90Q92 92 94 96Z' fill='none' stroke='#fff' stroke-width='3.8'/>\
         <path d='M6 96Q10 90 15 89L11 78 19 87 20 75 24 87Q32 85 37 86L40 80 42 86Q56 84 68 86L71 79 73 87 82 76 80 88 90 82 87 90Q92 92 94 96Z' fill='#000'/>\
         <path d='M20 93Q32.1 90.4 44 91Q31.9 87.6 20 93M50 92Q66 90.4 80 93Q66 87.6 50 92' fill='#fff' stroke='none'/>\
         </g>",
    ),
    (
        "bones",
        "<g transform='translate(-0.6 -2) scale(1.01)'>\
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
         <path d='M36 92C31 87 37 83 40 87H58C62 82 68 88 63 91C67 96 60 98 58 94H40C37 98 32 96 36 92Z'/>\
         <path d='M43 92H56' fill='none' stroke-width='.9'/>\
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
];
