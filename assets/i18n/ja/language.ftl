language-name = 日本語
language-heading = 言語
language-system = システム
language-machine-made = 翻訳は機械によるものです。

package-generic-name = 2048パズル
package-comment = タイルをスライドして合体。内蔵エンジンのヒントと振り返り付き
package-keywords = 2048;パズル;タイル;数字;
package-summary = ヒントと振り返りが付いた2048パズル
