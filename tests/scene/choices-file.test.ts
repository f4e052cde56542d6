import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readChoicesFile } from '../../src/scene/read/choices-file.ts';
import { folderWith } from '../support/scratch.ts';
import { entries } from '../support/stories.ts';

const read = (name, content, encoding?) => readChoicesFile(join(folderWith({ [name]: content }), name), encoding);
const NAMES = ['Ann', 'Doe, Jane', 'Zoë'];

test.each([
  ['no header', 'Ann,2\n"Doe, Jane",1\nZoë,30'],
  ["Excel's CSV UTF-8", '\ufeffName,Weight\r\nAnn,2\r\n"Doe, Jane",1\r\nZoë,30\r\n,\r\n'],
  ['semicolons', 'Name;Gewicht\r\nAnn;2,00\r\nDoe, Jane;1,00\r\nZoë;30,00\r\n'],
  ['semicolons and no header', 'Ann;2\nDoe, Jane;1\nZoë;30'],
  ["Excel's name for the delimiter", 'sep=|\nAnn|2\nDoe, Jane|1\nZoë|30'],
  ["Numbers' title", 'Table 1\ntext,weight,\nAnn,2,\n"Doe, Jane",1,\nZoë,30,\n,,\n'],
  ['a row of totals', 'Ann,2\n"Doe, Jane",1\nZoë,30\nTotal,33'],
  ['weights first', '2,Ann\n\n1,"Doe, Jane"\n30,Zoë\n\n'],
  ['an empty first column', ',Tickets,Handle\n,2,Ann\n,,"Doe, Jane"\n,30,Zoë'],
  ['other columns', '#,Time,Name,Entries\n1,9:00,Ann,2\n2,9:05,"Doe, Jane",1\n3,9:10,Zoë,30'],
  ['typed spaces, and a weight left out', 'Ann, 2\n"Doe, Jane"\nZoë , 30'],
  ["Excel's Unicode text", Buffer.from('\ufeffAnn\t2\r\n"Doe, Jane"\t1\r\nZoë\t30\r\n', 'utf16le'), 'a.txt'],
  ['a code page that is named', Buffer.from('Ann;2\nDoe, Jane;1\nZoë;30', 'latin1'), 'a.csv', 'windows-1252'],
])('a sheet with %s is read', (_, content, name = 'a.csv', encoding = undefined) => {
  expect(read(name, content, encoding)).toEqual({ names: NAMES, weights: [2, 1, 30], warnings: [] });
});

test.each([
  ['a.txt', '\ufeff Ann \r\n\r\nDoe, Jane\r\nZoë', NAMES],
  ['a.txt', 'Name\n#1 fan, 2\n"Hi" there', ['Name', '#1 fan, 2', '"Hi" there']],
  ['a.csv', 'Name\nAnn\n"Doe, Jane"\nZoë', NAMES],
  ['a.csv', 'Ann\nDoe, Jane\nZoë', NAMES],
  ['a.csv', 'Doe, Jane\nRoe, Jim', ['Doe, Jane', 'Roe, Jim']],
  ['a.csv', '$1,000\n$2,500', ['$1,000', '$2,500']],
  ['a.csv', '10\n20', ['10', '20']],
  ['a.csv', '"","x"\n"1","Ann"\n"2","Bo"', ['Ann', 'Bo']],
  ['a.csv', ',Name\n0,Ann\n1,Bo', ['Ann', 'Bo']],
  ['a.csv', 'Entrant,Ticket number\nAnn,48\nBo,7', ['Ann', 'Bo']],
  ['a.csv', 'Name,Age,Phone\nAnn,31,5550100\nBo,20,5550199', ['Ann', 'Bo']],
  ['a.csv', 'd6,Monster\n1,Orc\n2,Imp', ['Orc', 'Imp']],
])('%s holding %j has one column', (name, content, names) => {
  expect(read(name, content)).toMatchObject({ names, weights: names.map(() => 1) });
});

test.each([
  ['No,1\nYes,3', ['No', 'Yes'], [1, 3]],
  ['Count,1\nName,3', ['Count', 'Name'], [1, 3]],
  ['d100,Monster\n01-60,Orc\n61,Imp\n62–00,Rat', ['Orc', 'Imp', 'Rat'], [60, 1, 39]],
  ['1-3,Orc\n4,Imp', ['Orc', 'Imp'], [3, 1]],
  ['name,email\nAnn,a@example.com\nBo,b@example.com', ['Ann', 'Bo'], [1, 1]],
])('%j gives %j with the weights %j', (content, names, weights) => {
  expect(read('a.csv', content)).toEqual({ names, weights, warnings: [] });
});

test('weights of three digits are not taken for thousands', () => {
  expect(read('a.csv', 'user1,100\nuser2,250')).toMatchObject({ names: ['user1', 'user2'], weights: [100, 250] });
});

test('a header in other words is dropped, with a warning', () => {
  expect(read('a.csv', 'Filling,How many\nHam,1\nEgg,2')).toEqual({
    names: ['Ham', 'Egg'],
    weights: [1, 2],
    warnings: [expect.stringMatching(/a.csv:1: is taken as the header/)],
  });
});

test.each([
  ['a.txt', '\n\n', /a.txt:1: has no entries/],
  ['a.csv', 'name,weight\nAnn,1', /a.csv:2: has one entry/],
  ['a.txt', `\n${entries(1001).join('\n')}`, /a.txt:1002: is entry 1001/],
  ['a.txt', `a\n${'b'.repeat(61)}`, /a.txt:2: .* has 61 characters/],
  [
    'a.csv',
    'Ann,1.5\nBo,-1\n\nCy,0\nDi,10%\nEd,lots\n,2',
    /:1: "1.5".*\n.*:2: .*\n.*:4: .*\n.*:5: .*\n.*:6: .*\n.*:7: has no text/,
  ],
  ['a.csv', 'Ann,Red,1\nBo,Blue,2', /a.csv:1: has 3 columns/],
  ['a.csv', 'Ann,1\nDoe, Jane,2\nBo,1', /a.csv:2: has 3 cells/],
  ['a.csv', '1,a\n2,b\n3,c\n4,d\n5,e', /a.csv:1: has a column that counts the rows/],
  ['a.csv', 'Ticket,Name\n101,Ann\n102,Bo\n103,Cy', /a.csv:1: has a column that counts the rows/],
  ['a.csv', 'First name,Last name\nAnn,Lee\nBo,Kim', /a.csv:1: has 2 columns/],
  ['a.csv', Buffer.from('Ann\nZoë', 'latin1'), /a.csv:2: is not UTF-8 text.*--encoding/],
])('%s is refused, in case %#', (name, content, message) => {
  expect(() => read(name, content)).toThrow(message);
});
