language-name = 한국어
language-heading = 언어
language-system = 시스템
language-machine-made = 기계 번역이에요.

package-generic-name = 2048 퍼즐
package-comment = 내장 엔진의 힌트와 복기를 보며 타일을 밀고 합치세요
package-keywords = 2048;퍼즐;타일;숫자;
package-summary = 힌트와 게임 복기가 있는 2048 퍼즐
